"""One bot process, as its parent sees it: a pipe for pickled calls, and one for their results."""

import os
import pickle
import subprocess
import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Any

if sys.platform == "win32":
    _GIVES_WAY = subprocess.BELOW_NORMAL_PRIORITY_CLASS
else:
    _GIVES_WAY = 0  # The child lowers its own priority.


class Child:
    """Used by one thread, though any may `kill` it."""

    def __init__(self, niceness: int) -> None:
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-m", "games.bots.runtime", str(niceness)],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)},
            creationflags=_GIVES_WAY if niceness else 0,
        )
        self.busy_since: float | None = None

    @property
    def is_alive(self) -> bool:
        return self._process.poll() is None

    def answer(self, calls: Sequence[bytes]) -> Iterator[tuple[Any, str | None]]:
        """Each call's result and error, as soon as it has them. Raises `EOFError` if the process is lost."""
        stdin, stdout = self._process.stdin, self._process.stdout
        assert stdin
        assert stdout
        try:
            self.busy_since = time.monotonic()
            stdin.write(b"".join(calls))
            stdin.flush()
            for _call in calls:
                yield pickle.load(stdout)
                self.busy_since = time.monotonic()
        except (OSError, pickle.UnpicklingError) as error:
            raise EOFError(error) from None
        finally:
            self.busy_since = None

    def kill(self) -> None:
        self._process.kill()

    def close(self) -> None:
        self.kill()
        # Leaving the block closes its pipes and reaps it.
        with suppress(OSError), self._process:
            pass
