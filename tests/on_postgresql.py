"""Runs the database tests on their own PostgreSQL: `python -m tests.on_postgresql [PYTEST ARGUMENTS]`."""

import os
import signal
import subprocess
import sys

import pytest

from tests.support.servers import postgresql

# These use no test database, or start a PostgreSQL for themselves.
_ELSEWHERE = [
    f"--ignore=tests/{path}" for path in ("browser", "live", "games/rules", "bowang/backups/test_backups.py")
]

if __name__ == "__main__":
    # Being ended must stop the server too.
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(143))
    try:
        with postgresql() as url:
            environment = os.environ | {"DATABASE_URL": url, "ONLY_DATABASE_TESTS": "1"}
            status = subprocess.run(
                [sys.executable, "-m", "pytest", *_ELSEWHERE, *sys.argv[1:]], env=environment
            ).returncode
    except pytest.skip.Exception as skip:
        print(f"SKIPPED the database tests on PostgreSQL: {skip}")
        sys.exit(1 if os.environ.get("CI") else 0)
    sys.exit(0 if status == pytest.ExitCode.NO_TESTS_COLLECTED else status)
