"""The immutable state of a hand of Niu Niu."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum, auto

from games.rules.betting.niuniu.hands import Reading, read
from games.rules.cards import Card
from games.rules.chance import Chance


class Phase(StrEnum):
    """In order. Without a banker, a hand starts at `SHOW`."""

    BID = auto()
    DRAW = auto()
    """A pause while the banker is drawn."""
    BET = auto()
    FIFTH = auto()
    """A pause before the fifth card."""
    SHOW = auto()
    COMPARE = auto()
    """A pause with every hand face up."""
    OVER = auto()


@dataclass(frozen=True)
class Round:
    chance: Chance
    seats: int
    cover: tuple[int, ...] | None
    specials: bool
    phase: Phase
    stock: tuple[Card, ...]
    cards: Mapping[int, tuple[Card, ...]]
    """Of each seat that was dealt in."""
    bids: Mapping[int, int] = field(default_factory=dict)
    """A pass is 0."""
    banker: int | None = None
    bets: Mapping[int, int] = field(default_factory=dict)
    shown: frozenset[int] = frozenset()

    @property
    def waiting(self) -> tuple[int, ...]:
        """The seats that have yet to answer in this phase."""
        match self.phase:
            case Phase.BID:
                return tuple(seat for seat in self.cards if seat not in self.bids)
            case Phase.BET:
                return tuple(seat for seat in self.cards if seat not in self.bets and seat != self.banker)
            case Phase.SHOW:
                return tuple(seat for seat in self.cards if seat not in self.shown)
        return ()

    @property
    def contenders(self) -> tuple[int, ...]:
        """The top bidders, once all have bid. If all passed, that is everybody."""
        if len(self.bids) < len(self.cards):
            return ()
        return tuple(seat for seat in self.cards if self.bids[seat] == max(self.bids.values()))

    @property
    def bid(self) -> int:
        """The banker's multiplier: 1 if all passed, or with no banker."""
        return 1 if self.banker is None else max(self.bids[self.banker], 1)

    def reading(self, seat: int) -> Reading:
        return read(self.cards[seat], specials=self.specials)
