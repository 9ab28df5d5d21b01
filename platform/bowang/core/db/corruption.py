"""Notice when the database turns out to be corrupt. Every connection reports here, and `/healthz` asks."""

import logging
import sqlite3
import threading
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from django.db import OperationalError
from django.db.utils import DatabaseErrorWrapper

logger = logging.getLogger(__name__)

_POSTGRESQL_STATES = ("XX001", "XX002")  # data_corrupted and index_corrupted

met = threading.Event()
"""It stays set until the process ends, since corruption does not heal."""
_held: dict[Path, int] = {}


def complaint(reason: str) -> str:
    return (
        f"the database is damaged ({reason}). With the hall stopped, bring a backup back with "
        "`bowang restore FILE --replace`, which keeps the damaged data."
    )


def note(reason: str) -> None:
    if not met.is_set():
        met.set()
        logger.critical("Stop the hall: %s", complaint(reason))


@contextmanager
def holding(files: Iterable[Path]) -> Iterator[None]:
    """Within this, each must stay the file that it is."""
    _held.update({file: file.stat().st_ino for file in files})
    try:
        yield
    finally:
        _held.clear()


def check_held_files() -> None:
    """SQLite would go on writing to a file that has been deleted, and start a new database in its place."""
    for file, inode in list(_held.items()):
        try:
            found = file.stat()
        except FileNotFoundError:
            found = None
        # Only the log can rightly be empty.
        if not found or found.st_ino != inode or not (found.st_size or file.name.endswith("-wal")):
            note(reason := f"{file} has been deleted, replaced or emptied")
            raise OperationalError(reason)


def is_shown_by(error: BaseException) -> bool:
    return (
        sqlite_code(error) in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
        or getattr(error, "sqlstate", None) in _POSTGRESQL_STATES
        # Python's own complaint about a row that holds garbage.
        or (
            isinstance(error, sqlite3.OperationalError) and str(error).startswith("Could not decode to UTF-8")
        )
    )


def sqlite_code(error: BaseException) -> int:
    """Without the detail that an extended code adds."""
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


class Errors(DatabaseErrorWrapper):
    """Corruption becomes an outage, so that players get `busy`, and no table is blamed for it."""

    def __exit__(self, kind: Any, error: Any, traceback: Any) -> None:
        if error is not None and is_shown_by(error):
            note(str(error).partition(" with text ")[0])
            raise OperationalError(*error.args) from error
        super().__exit__(kind, error, traceback)


def watch(connection: Any, **unused: Any) -> None:
    """Receives `connection_created`."""
    connection.wrap_database_errors = Errors(connection)
