"""SQLite's pragmas, and a connection that bypasses Django. Start-up checks the database file with it."""

import sqlite3
from collections.abc import Iterator
from pathlib import Path
from typing import Any

# On macOS, only fullfsync reaches past the drive's cache.
_FULL_SYNC = "PRAGMA fullfsync=ON"
# A checkpoint holds up every move, so it waits for 40 MB of log rather than 4.
INIT_COMMAND = (
    f"{_FULL_SYNC}; PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; PRAGMA wal_autocheckpoint=10000"
)


class DirectConnection:
    def __init__(self, path: Path) -> None:
        self._database = sqlite3.connect(path, timeout=20)
        self._database.execute(_FULL_SYNC)

    def names(self) -> set[str]:
        """Of the tables, indexes and triggers."""
        return {name for (name,) in self._database.execute("SELECT name FROM sqlite_master")}

    def integrity(self) -> str:
        """The first fault, or "ok"."""
        return str(self._database.execute("PRAGMA integrity_check(1)").fetchone()[0])

    def rows(self, table: str, *columns: str) -> Iterator[tuple[Any, ...]]:
        return self._database.execute(f"SELECT {', '.join(columns)} FROM {table}")

    def checkpoint(self) -> None:
        """Waits a second at most for other connections."""
        self._database.execute("PRAGMA busy_timeout=1000")
        self._database.execute("PRAGMA wal_checkpoint(TRUNCATE)")

    def close(self) -> None:
        self._database.close()
