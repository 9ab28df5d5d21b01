"""Choosing the landlord: by calling and robbing (抢地主), or by points (叫分)."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from games.rules.contract import Json
from games.rules.values import changed

TOP_BID = 3
DUEL_ROBS = 4
Word = Literal["call", "rob", "bid", "no_call", "no_rob"]
"""The last two are passes."""


class Bid(NamedTuple):
    seat: int
    word: Word
    points: int = 0


@dataclass(frozen=True)
class Bidding:
    by_points: bool
    seats: int
    first: int
    bids: tuple[Bid, ...] = ()

    @property
    def claims(self) -> list[Bid]:
        return [bid for bid in self.bids if bid.word in ("call", "rob", "bid")]

    @property
    def leader(self) -> int | None:
        """Who is landlord if nobody else speaks."""
        return self.claims[-1].seat if self.claims else None

    @property
    def points(self) -> int:
        return max((bid.points for bid in self.bids), default=0)

    @property
    def robs(self) -> int:
        return sum(bid.word == "rob" for bid in self.bids)

    @property
    def speaker(self) -> int | None:
        """None once the bidding is over."""
        following = (self.first + len(self.bids)) % self.seats
        if len(self.bids) < self.seats:
            return None if self.points == TOP_BID else following
        if self.seats == 2:
            # Two players rob back and forth.
            return following if self.bids[-1].word == "rob" and self.robs < DUEL_ROBS else None
        # The caller gets a last chance if anyone robbed.
        return self.claims[0].seat if self.robs and len(self.bids) == self.seats else None

    @property
    def actions(self) -> list[Json]:
        if self.by_points:
            higher = range(self.points + 1, TOP_BID + 1)
            return [{"type": "pass"}, *({"type": "bid", "points": points} for points in higher)]
        return [{"type": "pass"}, {"type": "rob" if self.claims else "call"}]

    def after(self, seat: int, action: Json) -> "Bidding":
        word = action["type"]
        if word == "pass":
            word = "no_rob" if self.claims and not self.by_points else "no_call"
        return changed(self, bids=(*self.bids, Bid(seat, word, int(action.get("points", 0)))))
