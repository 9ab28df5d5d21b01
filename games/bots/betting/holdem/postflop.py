"""The expert from the flop on: its chances against the hands that the betting leaves likely."""

from functools import cached_property

from games.bots.betting.holdem import ranges
from games.bots.betting.holdem.equity import equity
from games.bots.betting.holdem.judgement import Judgement
from games.bots.betting.holdem.masks import outs
from games.rules.betting.common.ranking import RANK
from games.rules.betting.holdem.state import BOARD

GOOD_DRAW = 8
"""The outs of an open-ended straight draw."""


class AfterTheFlop(Judgement):
    run_outs = 200

    def staying(self) -> float:
        spot = self.spot
        if spot.call_is_final or not spot.price:
            return self.equity - spot.odds
        # Later bets drive a hand off some of its chances, but pay a draw that comes in.
        kept = 1 if len(spot.shared) == BOARD else 0.92 if spot.in_position else 0.85
        implied = 0.05 if self._outs >= GOOD_DRAW and spot.reach > 4 * spot.to_match else 0
        return self.equity * kept + implied - spot.odds - 0.02 * spot.yet_to_act

    def raising(self, total: int) -> float:
        """A bet gains only if it is ahead of the hands that call it."""
        spot = self.spot
        needed = 0.26 + 0.26 / len(spot.rivals) + (0.08 if spot.raises else 0)
        if self.equity < needed:
            return self.equity - needed
        caller = spot.aggressor if spot.aggressor in spot.with_chips else spot.with_chips[-1]
        called = self.ranges | {caller: ranges.calling(spot, self.ranges[caller], spot.size_of(total))}
        return equity(spot, list(called.values()), self.run_outs) - needed

    def size(self) -> float:
        shared = self.spot.shared
        if self.spot.raises or len(shared) > 3:
            return 0.75
        low, middle, high = sorted(RANK[card] for card in shared)
        offers_draws = len({card[1] for card in shared}) < 3 or 0 < min(middle - low, high - middle) < 3
        return 0.65 if offers_draws else 0.45

    def bluffing(self) -> float:
        spot, rivals = self.spot, len(self.spot.rivals)
        if rivals > 2 or spot.with_chips != spot.rivals:
            return 0
        if spot.raises:
            has_room = spot.raises == 1 and spot.reach > 8 * spot.to_match
            return 0.25 / rivals if self._outs >= GOOD_DRAW and has_room else 0
        if self._outs >= GOOD_DRAW:
            return 0.95 / rivals
        # A hand that can win a showdown has no need to bluff.
        if self.equity > (0.25 if len(spot.shared) == BOARD else 0.52):
            return 0
        if len(spot.shared) == 3 and spot.aggressor == spot.seat:
            return 0.9 / rivals**2
        last_plays = {play.seat: play.kind for play in spot.plays}
        all_checked = all(last_plays.get(rival) == "check" for rival in spot.rivals)
        often = 0.63 if all_checked else 0.42 if spot.aggressor == spot.seat else 0
        return min(often + 0.055 * self._outs, 0.95) / rivals**2

    @cached_property
    def _outs(self) -> int:
        return outs(self.spot.hole, self.spot.board) if len(self.spot.shared) < BOARD else 0
