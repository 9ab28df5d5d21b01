"""Read and write the backup file: gzipped JSON Lines, one row at a time."""

import gzip
import tempfile
import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from datetime import datetime
from pathlib import Path
from typing import Any, NamedTuple

import orjson

from bowang.config import files

_FAMILY = "bowang-backup/"
FORMAT = f"{_FAMILY}1"
_OPENING = f'{{"format":"{_FAMILY}'.encode()
_LONGEST_LINE = 64 * 2**20

Row = list[Any]


class Unusable(Exception):
    """Says what is wrong with a backup, to follow its name."""


DAMAGED = "is damaged or incomplete"
TOO_NEW = "was made by a newer release of Bowang. Upgrade first"


class Header(NamedTuple):
    made_at: datetime
    secret_key: str
    migrations: frozenset[tuple[str, str]]


class Section(NamedTuple):
    table: str
    columns: list[str]
    last_id: int
    """The highest id that was ever given out, so that a deleted row's is not used again."""
    rows: Iterable[Row]


def write(path: Path, header: Header, sections: Iterable[Section]) -> int:
    """Returns the number of rows. The file is private, and appears whole or not at all."""
    rows = 0
    with tempfile.TemporaryDirectory(prefix=".bowang-", dir=path.parent) as scratch:
        draft = Path(scratch) / path.name
        draft.touch(mode=0o600)
        with gzip.open(draft, "wb", compresslevel=3) as file:
            opening = header._asdict() | {"migrations": sorted(header.migrations)}
            file.write(_line({"format": FORMAT} | opening))
            for section in sections:
                file.write(
                    _line({"table": section.table, "columns": section.columns, "last_id": section.last_id})
                )
                for row in section.rows:
                    file.write(_line(row))
                    rows += 1
            file.write(_line({"rows": rows}))
        files.flush(draft)
        _publish(draft, path)
    files.flush(path.parent)
    return rows


@contextmanager
def read(path: Path) -> Iterator[tuple[Header, Iterator[Section]]]:
    """The file is known to be sound only once the sections have run out."""
    with gzip.open(path) as file:
        reader = _Reader(file)
        yield reader.header(), reader.sections()


def _line(value: object) -> bytes:
    return orjson.dumps(value, option=orjson.OPT_APPEND_NEWLINE)


def _publish(draft: Path, path: Path) -> None:
    """Unlike a rename, this fails if the name has been taken meanwhile."""
    try:
        path.hardlink_to(draft)
    except OSError:
        # Memory sticks and some network drives have no hard links.
        path.touch(exist_ok=False)
        draft.replace(path)


class _Reader:
    def __init__(self, file: gzip.GzipFile) -> None:
        self.file = file
        self.line: Any = None
        self.rows = 0

    def header(self) -> Header:
        try:
            is_ours = self.file.read(len(_OPENING)) == _OPENING
        except gzip.BadGzipFile:
            is_ours = False
        except (EOFError, zlib.error):
            raise Unusable(DAMAGED) from None
        if not is_ours:
            raise Unusable("is not a Bowang backup")
        self.file.rewind()
        match self._advance():
            case {"format": name} if name != FORMAT:
                raise Unusable(TOO_NEW)
            case {"made_at": str(made_at), "secret_key": str(key), "migrations": list(applied)} if key:
                try:
                    migrations = frozenset((str(app), str(name)) for app, name in applied)
                    return Header(datetime.fromisoformat(made_at), key, migrations)
                except (TypeError, ValueError):
                    pass
        raise Unusable(DAMAGED)

    def sections(self) -> Iterator[Section]:
        self._advance()
        while True:
            match self.line:
                case {"table": str(table), "columns": [*columns], "last_id": int(last_id)}:
                    rows = self._rows(len(columns))
                    yield Section(table, [str(column) for column in columns], last_id, rows)
                    for _unread in rows:
                        pass
                # Reading past the end is what makes gzip compare its checksum.
                case {"rows": self.rows} if self._advance() is None:
                    return
                case _:
                    raise Unusable(DAMAGED)

    def _rows(self, width: int) -> Iterator[Row]:
        while isinstance(row := self._advance(), list) and len(row) == width:
            self.rows += 1
            yield row

    def _advance(self) -> Any:
        try:
            text = self.file.readline(_LONGEST_LINE)
            self.line = orjson.loads(text) if text else None
        except (EOFError, zlib.error, gzip.BadGzipFile, orjson.JSONDecodeError):
            raise Unusable(DAMAGED) from None
        return self.line
