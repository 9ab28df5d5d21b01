"""Encrypt a backup with a passphrase, in the age format, and open one. Downloads and `restore` call this."""

import tempfile
import unicodedata
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

import psutil
import pyrage
from django.conf import settings
from django.core.exceptions import ImproperlyConfigured

from bowang.backups.archive import DAMAGED

_OPENING = b"age-encryption.org/"
# What a Chinese keyboard gives for these keys, and NFKC leaves alone.
_PUNCTUATION = str.maketrans("。“”‘’", ".\"\"''")
_FOR_SCRYPT = 256 * 2**20


def plain(passphrase: str) -> str:
    """The same, whichever mode the input method was in. Stored files depend on this never changing."""
    return " ".join(unicodedata.normalize("NFKC", passphrase).translate(_PUNCTUATION).split())


def encrypt(file: Path, passphrase: str) -> None:
    """In place. With a passphrase, pyrage takes and gives whole files, so the memory is checked first."""
    needed = max(_FOR_SCRYPT, 2 * file.stat().st_size) + file.stat().st_size
    if psutil.virtual_memory().available < needed:
        raise ImproperlyConfigured(f"encrypting this hall needs {needed // 2**20:,} MB of free memory.")
    file.write_bytes(pyrage.passphrase.encrypt(file.read_bytes(), plain(passphrase)))


@contextmanager
def opened(file: Path, passphrases: Iterable[str]) -> Iterator[Path]:
    """The file itself, or a private copy in the clear. Each passphrase is asked for only if it is needed."""
    if not _is_encrypted(file):
        yield file
        return
    with tempfile.TemporaryDirectory(prefix=".restoring-", dir=settings.BOWANG_HOME) as scratch:
        copy = Path(scratch) / "hall.bowang"
        copy.write_bytes(_decrypted(file, passphrases))
        yield copy


def _is_encrypted(file: Path) -> bool:
    if not file.is_file():
        return False
    with file.open("rb") as stream:
        return stream.read(len(_OPENING)) == _OPENING


def _decrypted(file: Path, passphrases: Iterable[str]) -> bytes:
    for typed in passphrases:
        # The `age` program encrypts with exactly what was typed.
        for passphrase in dict.fromkeys([plain(typed), typed]):
            try:
                return bytes(pyrage.passphrase.decrypt(file.read_bytes(), passphrase))
            except UnicodeEncodeError:
                continue  # The terminal is not in UTF-8.
            except pyrage.DecryptError as error:
                if "Excessive work" in str(error):
                    raise ImproperlyConfigured(
                        f"this computer is too slow or too busy to decrypt {file}. Try again."
                    ) from None
                if str(error) != "Decryption failed":
                    raise ImproperlyConfigured(f"{file} {DAMAGED}.") from None
    raise ImproperlyConfigured(f"that is not the passphrase of {file}. Nothing was changed.")
