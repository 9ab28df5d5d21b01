"""The state of a four-seat hand. A seat stays the active one while its discard is on offer."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal, NamedTuple, TypeVar

from games.rules.contract import Json
from games.rules.mahjong.common.payloads import Manner
from games.rules.mahjong.common.readings import Win
from games.rules.mahjong.common.state import MahjongState, Phase
from games.rules.mahjong.common.tiles import Tile

SEATS = 4
NO_ANSWERS = (None,) * SEATS
WINDOWS = (Phase.CLAIM, Phase.ROB)
KongKind = Literal["kong", "add_kong", "concealed_kong"]
Reason = Manner | KongKind | Literal["base", "blossom", "transfer", "pig", "not_ready", "refund", "fled"]


class Payment(NamedTuple):
    reason: Reason
    payer: int
    payee: int
    points: int


class Won(NamedTuple):
    seat: int
    win: Win
    source: int | None
    """The seat whose tile it was; None for a self-draw."""


@dataclass(frozen=True, kw_only=True)
class FourSeatState(MahjongState):
    options: Mapping[str, str]
    offered_drawn: bool = False
    """The tile on offer is the one that was just drawn."""
    answers: tuple[Json | None, ...] = NO_ANSWERS
    """What each seat has said, in secret, to a question that several were asked."""
    taken: tuple[Tile, ...] = ()
    """The tiles that were won on. They lie face up and in no hand, as one can serve several winners."""
    wins: tuple[Won, ...] = ()
    payments: tuple[Payment, ...] = ()

    @property
    def face_up(self) -> tuple[Tile, ...]:
        return super().face_up + self.taken

    @property
    def points(self) -> list[int]:
        points = [0] * SEATS
        for payment in self.payments:
            points[payment.payer] -= payment.points
            points[payment.payee] += payment.points
        return points

    @property
    def playing(self) -> list[int]:
        """The seats that have not won."""
        return list(filter(self.plays, self.seats_from(self.dealer)))

    def plays(self, seat: int) -> bool:
        return not self.wins or all(won.seat != seat for won in self.wins)

    def rivals(self, seat: int) -> list[int]:
        """The other seats that have not won, from the next on."""
        others = self.seats_from(seat)[1:]
        return list(filter(self.plays, others)) if self.wins else others


F = TypeVar("F", bound=FourSeatState)
