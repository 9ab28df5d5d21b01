"""The state of one hand of Dou Dizhu."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from games.rules.cards import Card
from games.rules.chance import Chance
from games.rules.climbing.doudizhu.bidding import Bidding
from games.rules.climbing.doudizhu.kinds import Kind, Reading


class Phase(StrEnum):
    DEAL = "deal"
    BID = "bid"
    REDEAL = "redeal"
    DOUBLE = "double"
    PLAY = "play"
    OVER = "over"


class Play(NamedTuple):
    seat: int
    cards: tuple[Card, ...]
    """As they lie on the table: the body, then the kickers."""
    ranks: str
    """What each of them stands for."""
    reading: Reading


@dataclass(frozen=True)
class DouDizhuState:
    chance: Chance
    deal: int
    """Counts from 1, and rises when everybody passes."""
    cards: tuple[tuple[Card, ...], ...]
    kitty: tuple[Card, ...]
    aside: tuple[Card, ...]
    bidding: Bidding
    doubles: tuple[bool | None, ...]
    """None until the seat has chosen."""
    phase: Phase = Phase.DEAL
    clock: int = 0
    landlord: int | None = None
    wild: str | None = None
    shown: bool = False
    plays: tuple[Play, ...] = ()
    bombs: tuple[Kind, ...] = ()
    """The kinds of those plays that raise the stakes."""
    lead: int = 0
    """Where in `plays` the latest trick began."""
    passes: int = 0
    """Since the last play."""

    @property
    def seats(self) -> int:
        return len(self.cards)

    @property
    def active(self) -> int:
        """Whose turn it is to play."""
        assert self.landlord is not None
        return (self.plays[-1].seat + self.passes + 1) % len(self.cards) if self.plays else self.landlord

    @property
    def to_beat(self) -> Reading | None:
        return self.plays[-1].reading if self.plays and self.passes < len(self.cards) - 1 else None

    @property
    def may_show(self) -> bool:
        return not self.plays and not self.shown

    def handicap(self, seat: int) -> int:
        """The cards that a seat may still hold when it wins (让牌)."""
        return self.bidding.robs if len(self.cards) == 2 and self.landlord not in (seat, None) else 0
