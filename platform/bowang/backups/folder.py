"""The data folder's `backups`, and its index of the files that the hall made. Only those are ever deleted.

The index is in the order of making, so a clock that jumps cannot make a new file pass for an old one. It is a
file because the database is of an older shape before a migration, and forgets when it is restored.
"""

import shutil
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from datetime import datetime
from itertools import count
from pathlib import Path
from typing import Literal, NamedTuple

import orjson
from django.conf import settings
from django.utils import timezone
from filelock import FileLock

from bowang.config import files
from bowang.core import clock

Kind = Literal["daily", "manual", "upgrade"]
State = Literal["untried", "good", "bad"]

OTHERS_KEPT = 3
"""Of each kind but the daily one."""
RESERVE = 100 * 2**20
"""Bytes that are left free for the hall itself."""
_INDEX = ".index.json"


class NoRoom(Exception):
    def __init__(self, short: int) -> None:
        super().__init__(f"the disk of {path()} needs {short // 2**20 + 1:,} MB more free space")


class Entry(NamedTuple):
    name: str
    kind: Kind
    made_at_ms: int
    size: int
    state: State = "untried"
    migrations: int = 0
    """How many the hall had, if this was made before more."""

    @property
    def made_at(self) -> datetime:
        return datetime.fromtimestamp(self.made_at_ms / 1000, timezone.get_default_timezone())


def path() -> Path:
    return Path(settings.BOWANG_HOME) / "backups"


def entries() -> list[Entry]:
    """Oldest first. A file that somebody has removed or changed is no longer the hall's."""
    try:
        listed = [Entry(**each) for each in orjson.loads((path() / _INDEX).read_bytes())]
        sizes = {file.name: file.stat().st_size for file in path().glob("*.bowang") if file.is_file()}
    except (FileNotFoundError, NotADirectoryError, orjson.JSONDecodeError, TypeError):
        return []
    return [each for each in listed if sizes.get(each.name) == each.size]


def newest_good(among: Iterable[Entry]) -> Entry | None:
    return next((each for each in reversed(list(among)) if each.state == "good"), None)


@contextmanager
def workspace(name: str = "work", *, wait: bool = True) -> Iterator[Path]:
    """An empty folder, for one process at a time. Whoever changes the index holds the default one."""
    path().mkdir(mode=0o700, exist_ok=True)
    scratch = path() / f".{name}"
    with FileLock(path() / f".{name}.lock", blocking=wait):
        shutil.rmtree(scratch, ignore_errors=True)  # What a kill has left.
        scratch.mkdir(mode=0o700)
        try:
            yield scratch
        finally:
            shutil.rmtree(scratch, ignore_errors=True)


def add(draft: Path, kind: Kind, *, migrations: int = 0) -> Entry:
    """Moves a finished file in. It is listed first, so that a kill leaves none that is never rotated."""
    stem = f"{timezone.localtime(clock.now()):%Y-%m-%d-%H%M}-{kind}"
    names = (f"{stem}{f'-{number}' if number > 1 else ''}.bowang" for number in count(1))
    name = next(name for name in names if not (path() / name).exists())
    entry = Entry(name, kind, clock.now_ms(), draft.stat().st_size, migrations=migrations)
    _store([*entries(), entry])
    draft.rename(path() / name)
    files.flush(path())
    return entry


def mark(entry: Entry, state: State) -> None:
    _store(each._replace(state=state) if each.name == entry.name else each for each in entries())


def rotate() -> None:
    """Good files are counted apart from the rest, so that only a good one displaces one."""
    seen: Counter[tuple[Kind, bool]] = Counter()
    for each in reversed(entries()):
        seen[group := (each.kind, each.state == "good")] += 1
        if seen[group] > (settings.BOWANG_BACKUPS_KEPT if each.kind == "daily" else OTHERS_KEPT):
            remove(each)


def require_room(size: int) -> None:
    if (short := _short_of(size)) > 0:
        raise NoRoom(short)


def make_room(size: int) -> None:
    """Deletes the oldest files, but only if that will do. The newest, and the newest good one, stay."""
    if (short := _short_of(size)) <= 0:
        return
    listed = entries()
    spare = [each for each in listed[:-1] if each != newest_good(listed)]
    if sum(each.size for each in spare) < short:
        raise NoRoom(short)
    for each in spare:
        if _short_of(size) > 0:
            remove(each)
    require_room(size)


def remove(entry: Entry) -> None:
    # Windows refuses while somebody is copying it. It stays listed, and goes next time.
    with suppress(PermissionError):
        (path() / entry.name).unlink(missing_ok=True)


def _short_of(size: int) -> int:
    return size + RESERVE - shutil.disk_usage(path()).free


def _store(listed: Iterable[Entry]) -> None:
    files.write_whole(path() / _INDEX, orjson.dumps([each._asdict() for each in listed]))
