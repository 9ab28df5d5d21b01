"""The hall's settings with a throwaway data folder. Set DATABASE_URL to run the tests on PostgreSQL."""

import atexit
import gc
import os
import shutil
import tempfile

for name in [name for name in os.environ if name.startswith("BOWANG_") or name == "REDIS_URL"]:
    del os.environ[name]
os.environ["BOWANG_HOME"] = tempfile.mkdtemp(prefix="bowang-tests-")
atexit.register(shutil.rmtree, os.environ["BOWANG_HOME"], ignore_errors=True)

from bowang.settings import *  # noqa: E402, F403
from bowang.settings import BOWANG_HOME, DATABASES  # noqa: E402

if DATABASES["default"]["ENGINE"].endswith("sqlite3"):
    # A file, so that threads share it as they do in a real hall.
    DATABASES["default"]["TEST"] = {"NAME": str(BOWANG_HOME / "test.sqlite3")}
    # No power is cut here. The halls that tests start keep the real setting.
    DATABASES["default"]["OPTIONS"]["init_command"] += "; PRAGMA synchronous=OFF"
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
gc.set_threshold(100_000, 20, 100)
