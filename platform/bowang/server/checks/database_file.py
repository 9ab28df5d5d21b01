"""Check SQLite's files for damage. `startup` calls this before a command uses the hall, as does a restore."""

import os
import sqlite3
import zlib
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.db import OperationalError, connection

from bowang.config import data_folder
from bowang.core.db import corruption
from bowang.core.db.sqlite3.direct import DirectConnection
from bowang.server.checks import write_ahead_log
from games.tables.models import Recording


def path() -> Path:
    return Path(connection.settings_dict["NAME"])


def parts() -> list[Path]:
    """The database, its log, the log's index, and the journal that it has while it is being created."""
    return [Path(f"{path()}{suffix}") for suffix in ("", "-wal", "-shm", "-journal")]


def is_blank() -> bool:
    return not path().exists() or not path().stat().st_size


@contextmanager
def in_service() -> Iterator[None]:
    """The files must stay in place while the hall is served. Afterwards the database needs no log."""
    # The last connection to close would delete the log.
    with closing(DirectConnection(path())) as database:
        database.names()  # Reading opens the log.
        with corruption.holding(parts()[:3]):
            yield
            # If this fails, the log keeps the commits, as it does after a kill.
            with suppress(sqlite3.Error, OperationalError):
                corruption.check_held_files()
                database.checkpoint()


def refuse_damage() -> None:
    if complaint := damage():
        raise ImproperlyConfigured(complaint)


def damage() -> str | None:
    """What is wrong, and how to go on. Call it with no connection open.

    SQLite would take a missing or empty file for a new database, and delete its log, so those come first.
    """
    file, log, index, _journal = parts()
    for part in parts():
        if part.exists() and not part.is_file():
            return corruption.complaint(f"{part} is not a file")
        if part.exists() and not os.access(part, os.R_OK | os.W_OK):
            return f"cannot read and write {part}. Check its owner and permissions."
    if is_blank():
        return _no_hall("is empty" if file.exists() else "is missing")
    if write_ahead_log.has_lost_commits(log, index):
        return (
            corruption.complaint(f"{log} has lost some of the latest changes")
            + f" To go on without those instead, move it and {index.name} away."
        )
    try:
        # Not read-only, as SQLite would then skip the CHECK constraints, which find damaged JSON.
        with closing(DirectConnection(path())) as database:
            if not (tables := database.names()):
                return _no_hall("has no tables")
            verdict = database.integrity()
            if verdict == "ok" and Recording._meta.db_table in tables:
                _unpack_recordings(database)
    except zlib.error:
        verdict = "a hand's recording is garbled"
    except UnicodeDecodeError:
        verdict = "its list of tables is garbled"
    except sqlite3.DatabaseError as error:
        # SQLITE_ERROR, from statements that are sound, is a header or a schema that makes no sense.
        if not corruption.is_shown_by(error) and corruption.sqlite_code(error) != sqlite3.SQLITE_ERROR:
            raise
        verdict = str(error)
    if verdict == "ok":
        return None
    return corruption.complaint(f"{file}: {verdict.splitlines()[-1][:200]}")


def _unpack_recordings(database: DirectConnection) -> None:
    """They fill most pages, and SQLite's own check does not look inside them. zlib has a checksum."""
    for row in database.rows(Recording._meta.db_table, "script", "reel"):
        for packed in filter(None, row):
            zlib.decompress(packed)


def _no_hall(reason: str) -> str | None:
    if data_folder.is_new(settings.BOWANG_HOME):
        return None
    return (
        f"{path()} {reason}, but this folder has been used before. Bring a backup back with "
        "`bowang restore FILE`, or set DATABASE_URL if the hall is on PostgreSQL. "
        "To start a new hall instead, move the whole folder away."
    )
