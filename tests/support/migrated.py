"""A migrated data folder, made once and kept in pytest's cache. Test databases and halls are copies of it."""

import hashlib
import os
import shutil
import subprocess
import sys
from functools import cache
from pathlib import Path

from filelock import FileLock

ROOT = Path(__file__).resolve().parents[2]
CACHE = ROOT / ".pytest_cache" / "halls"
_MADE_FROM = (
    *(
        f"{app}/migrations/*.py"
        for app in ("platform/bowang/core", "accounts", "wallet", "games/tables", "lobby")
    ),
    *("constraints.txt", "platform/bowang/core/db/append_only.py", "platform/**/*.po", "games/**/*.po"),
)


@cache
def migrated_home():
    made_from = b"".join(each.read_bytes() for name in _MADE_FROM for each in sorted(ROOT.glob(name)))
    home = CACHE / hashlib.sha256(made_from).hexdigest()[:12]
    inherited = {name: value for name, value in os.environ.items() if name != "DATABASE_URL"}
    CACHE.mkdir(parents=True, exist_ok=True)
    with FileLock(CACHE / "lock"):
        if not home.exists():
            shutil.rmtree(making := CACHE / "making", ignore_errors=True)
            command = [sys.executable, ROOT / "manage.py", "migrate", "--skip-checks"]
            environment = inherited | {"BOWANG_HOME": str(making)}
            done = subprocess.run(command, env=environment, capture_output=True, text=True)
            assert done.returncode == 0, done.stderr
            making.rename(home)
    return home
