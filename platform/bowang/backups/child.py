"""Run a backup's heavy work in a process of its own, so that it holds up no move. `__main__` is its side."""

import json
import os
import subprocess
import sys
from pathlib import Path

from django.conf import settings

_LONGEST_SECONDS = 6 * 3600


class Failed(Exception):
    """With the last line that the process wrote."""


class Stopped(Exception):
    """The hall is closing, which says nothing of the backup."""


class Child:
    """Runs one job at a time. Any thread may `stop` it."""

    def __init__(self) -> None:
        self._process: subprocess.Popen[bytes] | None = None
        self._is_stopped = False

    def save(self, file: Path, *, passphrase: str = "") -> None:
        self._run({"job": "save", "file": str(file), "passphrase": passphrase}, settings.BOWANG_HOME)

    def try_restoring(self, file: Path, home: Path) -> None:
        """Into SQLite in a new folder, out of reach of the real hall."""
        apart = dict.fromkeys(("DATABASE_URL", "REDIS_URL", "BOWANG_SECRET_KEY"), "")
        self._run({"job": "restore", "file": str(file)}, home, **apart)

    def stop(self) -> None:
        self._is_stopped = True
        if process := self._process:
            process.kill()

    def _run(self, order: dict[str, str], home: Path, **variables: str) -> None:
        variables |= {
            "BOWANG_HOME": str(home),
            "DJANGO_SETTINGS_MODULE": "bowang.settings",
            "PYTHONIOENCODING": "utf-8",
            "PYTHONPATH": os.pathsep.join(sys.path),
        }
        with subprocess.Popen(
            [sys.executable, "-P", "-u", "-m", "bowang.backups", str(os.getpid())],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            env=os.environ | variables,
        ) as process:
            self._process = process
            if self._is_stopped:
                process.kill()
            try:
                # By a pipe, as other programs can read a command line.
                output, _none = process.communicate(json.dumps(order).encode(), _LONGEST_SECONDS)
            except subprocess.TimeoutExpired:
                process.kill()
                raise Failed("it did not finish in six hours") from None
        if self._is_stopped:
            raise Stopped
        if process.returncode:
            lines = output.decode(errors="replace").strip().splitlines()
            has_said_why = process.returncode == 1 and lines
            raise Failed(lines[-1][:500] if has_said_why else f"its process ended with {process.returncode}")
