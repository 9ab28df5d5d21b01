"""The types with which a game declares its record formats, for exports, imports and rooms' positions."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any, NamedTuple

from games.rules.contract import Json
from games.rules.contract import gettext_noop as _
from games.rules.explaining import Remark

POSITION = "position"
"""Among a room's options: the position that its games start from. Only `Format.position` vouches for it."""
RECORDED = "recorded"
"""The reason for an ending that a file states and does not explain."""
DEEPEST = 1000
"""How far variations may nest. Some programs open a new one at every move."""


class BadRecord(Exception):
    """Why a record cannot be read or written, in sentences for its user."""

    def __init__(self, text: str, reason: str = "", /, **values: int | str) -> None:
        super().__init__(text % values)
        self.remarks = [Remark(text, values), *([Remark(reason)] if reason else [])]


@dataclass(frozen=True)
class Played:
    """A hand as one viewer's replay shows it. A writer is given nothing else, so it can leak nothing."""

    steps: Sequence[Json]
    """Each has `view`, `events` and `on_clock`."""
    names: Sequence[str]
    """By seat."""
    ended_at: datetime | None = None
    tracks: Mapping[int, Sequence[Json]] = field(default_factory=dict)
    """The steps from each seat whose point of view this viewer may take."""
    ply: int | None = None
    """For a position: the viewer is looking back at the board after this many moves."""

    @property
    def view(self) -> Any:
        return self.steps[-1]["view"]


class Record(NamedTuple):
    """A two-player game read from a file. It is plain data, and its pairs begin with whoever moves first."""

    options: Mapping[str, str]
    moves: Sequence[str]
    names: Sequence[str] = ("", "")
    reason: str = ""
    """How the file says that it ended, as one of the listing's `terms`. Empty if it gives no result."""
    winner: int | None = None
    caption: str = ""
    """The event, the date and the result, in the file's own words."""
    games: int = 1
    """How many the file holds."""


@dataclass(frozen=True)
class Importer:
    recognises: Callable[[str], bool]
    """Whether the text looks like this game's, when its user has not said which game it is."""
    read: Callable[[str, int], Record]
    """The main line of the text's game of that number, from 1. Raises `BadRecord`."""
    steps: Callable[[Record], list[Json]]
    """Plays it by the rules, with seat 0 moving first. Raises `BadRecord`."""


@dataclass(frozen=True)
class Format:
    id: str
    name: str
    extension: str
    write: Callable[[Played], str]
    """Raises `BadRecord`."""
    media_type: str = "text/plain"
    position: Callable[[str], str] | None = None
    """Set if it writes a position and not a game: checks and tidies a typed one, or raises `BadRecord`."""

    @property
    def is_position(self) -> bool:
        """For templates, which would call `position`."""
        return self.position is not None


def chosen(games: Sequence[Any], number: int) -> Any:
    if not 1 <= number <= len(games):
        raise BadRecord(
            _("There is no game %(number)s: this record has %(count)s."), number=number, count=len(games)
        )
    return games[number - 1]


def caption(*parts: str) -> str:
    return " · ".join(filter(None, parts))


def no_moves() -> BadRecord:
    return BadRecord(_("No moves were found. Xiangqi is read from PGN or FEN, and Go and gomoku from SGF."))


def too_long(most: int) -> BadRecord:
    return BadRecord(_("A record may have %(most)s moves, counting both sides."), most=most)


def too_deep() -> BadRecord:
    return BadRecord(_("A record's variations may nest %(most)s deep."), most=DEEPEST)


def cut_off() -> BadRecord:
    return BadRecord(_("A bracket in this record is never closed. It may have been cut off: copy all of it."))
