"""`Variant` and `Worth`, with which a game describes its tiles and scoring to the shared bots."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any

from games.rules.mahjong.common.counts import counts_of
from games.rules.mahjong.common.distance import Ruler, Shape
from games.rules.mahjong.common.melds import Meld
from games.rules.mahjong.common.payloads import TableView
from games.rules.mahjong.common.tiles import Tile

Pay = tuple[float, float]
"""Points for a win on a discard, and for a self-draw."""
NO_PAY = (0.0, 0.0)
CANNOT_WIN = (float("-inf"), float("-inf"))


def discounted(shape: Shape) -> Shape:
    """Seven pairs can claim nothing and few tiles help it, so each step to ready counts as two."""

    def measure(counts: int) -> tuple[int, int, int]:
        distance, helping, spare = shape(counts)
        return distance + max(distance, 0), helping, spare

    return measure


class Worth(ABC):
    """Quick estimates of what one seat's hands would score beside these melds, without declaring.

    Each gives two answers: for the hand as it is, and if one more of its sets has had to be claimed.
    """

    def __init__(self, view: TableView, seat: int, melds: tuple[Meld, ...]) -> None:
        self.is_open = any(meld.is_open for meld in melds)
        self.melded = counts_of(tile for meld in melds for tile in meld.tiles[:3])

    @abstractmethod
    def won(self, counts: int, last: int) -> tuple[Pay, Pay]:
        """For complete concealed tiles, of which `last` was the winning one."""

    @abstractmethod
    def promise(self, counts: int) -> tuple[float, float]:
        """The points that a hand still far from ready may hope for."""


@dataclass(frozen=True, kw_only=True)
class Variant:
    kinds: tuple[Tile, ...]
    ruler: Ruler
    planner: Ruler
    """What the expert steers by: the ruler, with any shape that is slower than it looks `discounted`."""
    worth: Callable[[Any, int, tuple[Meld, ...]], Worth]
    """From the game's own view, a seat and its melds."""
    shown: Callable[[Any], Iterable[Tile]] = lambda view: ()
    """The tiles that lie face up outside the pool and the melds."""
    declaring: Pay
    """What declaring ready adds."""
    declaring_at_once: Pay
    """The same, with the first discard."""
    wild_draws: float = 0
    """The share of an undeclared hand's draws that may be whatever it likes."""
    extra_draws: float = 0
    """What a ready hand can expect once the wall is used up."""

    # The opponent that the expert expects.
    ready_by: float
    """The turn by which half of their hands are ready."""
    finishing: float
    """A ready hand's wins a turn."""
    usual_loss: float
    """The points that their win costs, however it comes."""
    discard_loss: float
    """The same, when it comes on a discard."""
