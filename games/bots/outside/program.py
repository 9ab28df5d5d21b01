"""An outside program that is spoken to in lines, for the engines and the arena. No call waits for ever."""

import io
import os
import subprocess
import sys
import threading
import time
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from queue import Empty, SimpleQueue

from games.bots.outside.commands import Command

LONGEST_LINE = 64 * 1024
MOST_UNREAD_LINES = 1000
_KEPT_ERROR_BYTES = 2000
_CLOSING_SECONDS = 5
_KEEPER = str(Path(__file__).with_name("keeper.py"))
_SECRETS = ("BOWANG_", "DATABASE_URL", "REDIS_URL")


class Fault(Exception):
    """What a program did wrong. `kind` is `timeout`, `crash`, `flood` or `illegal`."""

    def __init__(self, kind: str, message: str) -> None:
        super().__init__(message)
        self.kind = kind


def _environment() -> tuple[tuple[str, str], ...]:
    return tuple(each for each in os.environ.items() if not each[0].startswith(_SECRETS))


@dataclass(frozen=True)
class Launch:
    """How to start a program, and its limits."""

    command: Command
    seconds: float
    """For each answer."""
    megabytes: int = 1024
    starting_seconds: float = 30
    """More, for its first answer."""
    shows_errors: bool = False
    """Its standard error is copied to ours."""
    environment: tuple[tuple[str, str], ...] = field(default_factory=_environment, repr=False)
    """Taken where the launch is made, because a bot process has a `PYTHONPATH` of its own."""


class Program:
    """Used by one thread. Threads read its pipes, because Windows cannot wait on a pipe with a timeout."""

    def __init__(self, launch: Launch) -> None:
        self._launch = launch
        self._process = subprocess.Popen(
            [sys.executable, "-P", _KEEPER, str(launch.megabytes), *launch.command],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            env=dict(launch.environment),
            start_new_session=True,
        )
        self._lines: SimpleQueue[bytes | Fault] = SimpleQueue()
        self._errors = b""
        self._extra_seconds, self._allowed, self._deadline = launch.starting_seconds, 0.0, 0.0
        self._error_reader = threading.Thread(target=self._read_errors, daemon=True)
        self._error_reader.start()
        threading.Thread(target=self._read_lines, daemon=True).start()

    def start_clock(self) -> None:
        """All that is read from now on must come within the time for one answer."""
        self._allowed, self._extra_seconds = self._launch.seconds + self._extra_seconds, 0
        self._deadline = time.monotonic() + self._allowed

    def write(self, line: str) -> None:
        assert self._process.stdin
        # If it has gone, the next `read` says why.
        with suppress(OSError):
            self._process.stdin.write(line.encode() + b"\n")
            self._process.stdin.flush()

    def read(self) -> str:
        """The next line, stripped. Raises `Fault`, after which the program must be closed."""
        with suppress(Empty):
            if (left := self._deadline - time.monotonic()) > 0:
                if isinstance(line := self._lines.get(timeout=left), Fault):
                    raise line
                return line.decode("utf-8-sig", "replace").strip()
        raise Fault("timeout", f"it gave no answer in {self._allowed:g} s")

    def close(self) -> None:
        assert self._process.stdin
        with suppress(OSError):
            self._process.stdin.close()
        try:
            self._process.wait(_CLOSING_SECONDS)
        except subprocess.TimeoutExpired:
            self._process.kill()

    def _read_lines(self) -> None:
        assert self._process.stdout
        with self._process.stdout as pipe:
            while line := pipe.readline(LONGEST_LINE + 1):
                if len(line) > LONGEST_LINE:
                    return self._lines.put(Fault("flood", f"it wrote a line of over {LONGEST_LINE} bytes"))
                if self._lines.qsize() >= MOST_UNREAD_LINES:
                    return self._lines.put(Fault("flood", f"it wrote over {MOST_UNREAD_LINES} lines at once"))
                self._lines.put(line)
        self._error_reader.join(_CLOSING_SECONDS)
        *said, reason = [
            "it was lost",
            *filter(str.strip, self._errors.decode(errors="replace").splitlines()),
        ]
        return self._lines.put(Fault("crash", f"{reason}, after {quoted(said[-1])}" if said[1:] else reason))

    def _read_errors(self) -> None:
        assert isinstance(self._process.stderr, io.BufferedReader)
        with self._process.stderr as pipe:
            while chunk := pipe.read1():
                self._errors = (self._errors + chunk)[-_KEPT_ERROR_BYTES:]
                if self._launch.shows_errors:
                    os.write(2, chunk)


def quoted(said: str) -> str:
    """A program's own words, short and safe for a terminal or a log."""
    return repr(said.strip()[:200])
