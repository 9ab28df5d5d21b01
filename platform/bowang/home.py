"""The data folder: the database, the secret key and compiled translations."""

import os
import secrets
import tempfile
from pathlib import Path

import polib
from django.core.exceptions import ImproperlyConfigured
from filelock import FileLock

from bowang import files

_CATALOGUES = Path(__file__).parent / "locale"


def prepare(home: Path) -> None:
    try:
        home.mkdir(mode=0o700, parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=home).close()
        _create_secret_key(home / "secret_key")
        _compile_translations(home / "locale")
    except OSError as error:
        reason = "it is a file" if home.is_file() else error.strerror
        raise ImproperlyConfigured(
            f"cannot write to the data folder {home} ({reason}). Set BOWANG_HOME to another."
        ) from None


def secret_key(home: Path) -> str:
    return (home / "secret_key").read_text().strip()


def store_secret_key(home: Path, key: str) -> None:
    files.write_whole(home / "secret_key", key.encode())


def _create_secret_key(path: Path) -> None:
    if path.exists():
        return
    # Nodes that start together must end up with one key.
    with FileLock(path.with_suffix(".lock")):
        if not path.exists():
            files.write_whole(path, secrets.token_urlsafe(48).encode())


def _compile_translations(folder: Path) -> None:
    """Compiling here means that neither a checkout nor a wheel needs gettext."""
    for source in _CATALOGUES.rglob("*.po"):
        target = folder / source.relative_to(_CATALOGUES).with_suffix(".mo")
        changed = source.stat().st_mtime_ns
        if not target.exists() or target.stat().st_mtime_ns != changed:
            target.parent.mkdir(parents=True, exist_ok=True)
            files.write_whole(target, polib.pofile(str(source)).to_binary())
            os.utime(target, ns=(changed, changed))
