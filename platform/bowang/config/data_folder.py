"""The data folder's small files: the secret key and compiled translations. The settings call this."""

import errno
import secrets
import tempfile
from pathlib import Path

from django.core.exceptions import ImproperlyConfigured
from filelock import FileLock

from bowang.config import files, translations
from bowang.core import failures

DATABASE = "hall.sqlite3"
KEY = "secret_key"
_NEW = "no-hall-yet"


def prepare(home: Path) -> None:
    try:
        home.mkdir(mode=0o700, parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=home).close()
    except OSError as error:
        if error.errno in failures.NO_ROOM:
            raise
        reason = "it is a file" if error.errno == errno.EEXIST else error.strerror
        raise ImproperlyConfigured(
            f"cannot write to the data folder {home} ({reason}). Set BOWANG_HOME to another."
        ) from None
    # Every release leaves translations in a folder that it has used.
    if not (home / "locale").exists() and not any(home.glob(f"{DATABASE}*")):
        files.write_whole(home / _NEW, b"")
    if is_new(home) and not (home / KEY).exists():
        # Nodes that start together must end up with one key.
        with FileLock(home / f"{KEY}.lock"):
            if not (home / KEY).exists():
                store_secret_key(home, _random_key())
    _compile_translations(home / "locale")


def is_new(home: Path) -> bool:
    """Only a folder that has never held a hall may be without a database."""
    return (home / _NEW).exists()


def note_hall(home: Path) -> None:
    if is_new(home):
        (home / _NEW).unlink(missing_ok=True)
        files.flush(home)


def secret_key(home: Path) -> str:
    """For a key that is lost this gives a stand-in, so that `restore` can run. It is not stored."""
    return stored_secret_key(home) or _random_key()


def stored_secret_key(home: Path) -> str:
    """Empty if the file is missing, or holds no text."""
    try:
        return (home / KEY).read_text(encoding="utf-8").strip().strip("\0")
    except (FileNotFoundError, UnicodeDecodeError):
        return ""


def store_secret_key(home: Path, key: str) -> None:
    files.write_whole(home / KEY, key.encode())


def _random_key() -> str:
    return secrets.token_urlsafe(48)


def _compile_translations(folder: Path) -> None:
    try:
        translations.compile_into(folder)
    except OSError as error:
        if error.errno in failures.NO_ROOM:
            raise
        raise ImproperlyConfigured(
            f"cannot use the translations in {folder} ({error.strerror}). Delete that: it is made afresh."
        ) from None
