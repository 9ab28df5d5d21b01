"""How a game presents itself to the hall."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any, Literal

from games.rules.contract import Game, Json
from games.rules.contract import gettext_noop as _
from games.rules.doors import Door
from games.rules.editing import Editor
from games.rules.explaining import Itemiser, Meaning, Reader
from games.rules.figures import Figure
from games.rules.honours import Feat, Played
from games.rules.records import Format, Importer

Referee = Callable[[Json], Json]
"""From a case's input to its verdict, or `Illegal`."""


class Category(StrEnum):
    """A kind of game, by whose name the lobby's search finds it."""

    MAHJONG = "mahjong"
    CLIMBING = "climbing"
    TRICKS = "tricks"
    BETTING = "betting"
    BOARD = "board"
    REGIONAL = "regional"


@dataclass(frozen=True)
class Tier:
    """A level of stakes, in beans."""

    id: str
    name: str
    base: int
    """What one point is worth."""
    entry: int
    """The least that a player needs to be dealt in."""
    cap: int
    """The most that a player can win or lose in one hand; with a buy-in, the most that they bring."""
    options: Mapping[str, str] = field(default_factory=dict)
    label: str = ""
    """What is shown in place of the base, such as the blinds."""


def three_tiers(
    *, bases: Sequence[int], caps: Sequence[int], entries: Sequence[int] = (500, 5_000, 20_000)
) -> tuple[Tier, ...]:
    """The hall's usual ones, from the figures of each."""
    names = {"novice": _("Novice"), "regular": _("Regular"), "master": _("Master")}
    return tuple(Tier(*each) for each in zip(names, names.values(), bases, entries, caps, strict=True))


@dataclass(frozen=True)
class Listing:
    game: Game[Any]
    folder: str
    """Its folder under static/games and templates/games. Variants may share one."""
    name: str
    summary: str
    cover: tuple[str, ...]
    """The faces that stand for it in the lobby."""
    fleeing_cost: str
    """Shown before a player leaves in mid-hand."""
    tiers: tuple[Tier, ...]
    """Cheapest first."""
    pieces: Literal["tiles", "cards", "men"] = "tiles"
    usual_seats: int | None = None
    """Of a practice table and, with open seating, a match table. By default, the fewest."""
    terms: Mapping[str, str] = field(default_factory=dict)
    """English names for the ids in views and outcomes, such as tiles and fans."""
    referees: Mapping[str, Referee] = field(default_factory=dict)
    """The kinds that this game adds to `bowang judge`."""
    handbook: Mapping[str, object] = field(default_factory=dict)
    """The data that its rules page is rendered from."""
    door: Door | None = None
    """Which of the lobby's it is behind. By default, the one for other games with its `pieces`."""
    categories: Sequence[Category] = ()
    aliases: Sequence[str] = ()
    """What else players call it, in English or Simplified Chinese. Variants may share one."""
    glossary: Sequence[Meaning] = ()
    itemiser: Itemiser | None = None
    reader: Reader | None = None
    figures: Sequence[Figure] = ()
    """What the page of insight shows, beside the results that every game has."""
    editor: Editor | None = None
    """For a game whose rules a host puts together. It writes the rules page in place of `handbook`."""
    feats: Sequence[Feat] = ()
    """Its achievements, besides its family's."""
    is_contested: Callable[[Played], bool] | None = None
    """For a game that can be given up at once: whether a seat played enough of the hand to earn anything."""
    formats: Sequence[Format] = ()
    """Those of other programs, in which its hands can be exported."""
    importer: Importer | None = None

    @property
    def position_format(self) -> Format | None:
        """With one, a room may start from a position."""
        return next((each for each in self.formats if each.position), None)

    @property
    def family(self) -> str:
        return self.folder.partition("/")[0]

    @property
    def seats(self) -> int:
        return self.usual_seats or self.game.min_seats

    @property
    def seat_counts(self) -> range:
        return self.game.seat_counts
