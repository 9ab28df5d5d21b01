"""The expert before the flop: shares of the chart, by position and by the raises so far."""

from functools import cached_property
from math import log

from games.bots.betting.holdem import ranges
from games.bots.betting.holdem.chart import PLACES
from games.bots.betting.holdem.judgement import Judgement

_SHORT_STACK = 12
"""In big blinds. It goes all in or folds."""


class BeforeTheFlop(Judgement):
    run_outs = 1000

    def staying(self) -> float:
        spot = self.spot
        if not spot.price:
            return self._within(1) + 0.1
        if spot.call_is_final or (spot.raises and 3 * spot.price > spot.reach - spot.bet):
            return self.equity - spot.odds - (0 if spot.call_is_final else 0.04)
        if self._raised is None:
            size = spot.size_of(spot.total_for(self.size())) if spot.allowed else 1
            opening = ranges.raising_share(spot, spot.seat, size, None)
            # It never limps in first, but follows others in when that is cheap.
            return self._within(opening * (1.25 if self._callers else 1))
        share = self._raised**0.7 * (0.27 / spot.odds) ** 1.5 * 0.8**self._callers
        return self._within(max(share * (0.55 if spot.yet_to_act else 1), 0.04))

    def raising(self, total: int) -> float:
        spot = self.spot
        share = ranges.raising_share(spot, spot.seat, spot.size_of(total), self._raised)
        if spot.raises >= 3:
            share *= 0.45
        elif not spot.raises:
            # Whoever limps has seldom much, so each takes little from a raise.
            share *= 0.9 ** min(self._callers if spot.price else max(self._callers - 1, 0), 3)
        return self._within(share)

    def size(self) -> float:
        spot = self.spot
        if spot.reach <= _SHORT_STACK * spot.big_blind:
            return _SHORT_STACK
        if not spot.raises:
            return 1.2 if self._callers else 0.7
        return (0.9 if spot.in_position else 1.2) if spot.raises == 1 else 0.65

    def bluffing(self) -> float:
        """With suited hands near the edge of a call, which lose little by folding to another raise."""
        spot = self.spot
        is_suited = spot.cards[0][1] == spot.cards[1][1]
        has_room = spot.reach > 12 * spot.to_match and spot.with_chips == spot.rivals
        return 0.3 if spot.raises == 1 and is_suited and has_room and abs(self.staying()) < 0.04 else 0

    @cached_property
    def _raised(self) -> float | None:
        shares = ranges.raised_shares(self.spot)
        return shares[-1] if shares else None

    @cached_property
    def _callers(self) -> int:
        return sum(play.kind == "call" and play.raises == self.spot.raises for play in self.spot.plays)

    def _within(self, share: float) -> float:
        return 0.1 * log(share / PLACES[self.spot.hole])
