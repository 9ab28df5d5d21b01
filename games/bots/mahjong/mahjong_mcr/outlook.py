"""The competition mahjong expert: it keeps the tiles that win in the most futures, by whatever fans."""

from collections import defaultdict
from contextlib import suppress
from functools import cached_property

from games.bots.budget import Budget, Spent
from games.bots.mahjong.common.aiming.expert import Outlook
from games.bots.mahjong.common.aiming.sight import FourSight
from games.bots.mahjong.common.sight import Position
from games.bots.mahjong.mahjong_mcr.futures import FUTURES, Futures, share_of_futures
from games.bots.mahjong.mahjong_mcr.goals import Goal, Search
from games.bots.mahjong.mahjong_mcr.groups import kinds_in
from games.rules.contract import Json
from games.rules.mahjong.common.counts import ONE
from games.rules.mahjong.common.distance import by_copies, each_of, tiles_in
from games.rules.mahjong.common.melds import Meld, tiles_of
from games.rules.mahjong.common.readings import Win
from games.rules.mahjong.mahjong_mcr.game import BASE
from games.rules.mahjong.mahjong_mcr.waiting import waits

PARTIAL_HANDS = 3000
"""The budget of one search. A decision makes one, and one more for each claim or kong."""
_FARTHEST, _ENOUGH, _DETOUR = 7, 60, 2
"""A search goes a step past the nearest goal, and up to the detour while it has found too few."""
_MOST_POINTS = 110
_PAYERS = 1.6
"""Of a win's fans, on average: one for a discard, and three for a self-draw."""
_FORESIGHT = 0.7
"""A future shows which tiles to keep, which play does not. So each step leaves this share of a goal."""
_GAINING_TIME = 1.1
"""For a kong's extra draw, and for a claim that brings the nearest goal nearer."""
_IDLE_CLAIM = 1.5
"""The points that any other claim costs, by the draw that it gives up."""
_CAUTION, _FEEDING = 0.7, 7
"""How far the danger of a discard is believed, and what feeding a win costs beyond losing the hand anyway."""


class Prospect:
    """The goals of one hand, and the futures in which each is won."""

    def __init__(
        self, outlook: "McrOutlook", counts: int, melds: tuple[Meld, ...], limit: int | None = None
    ) -> None:
        self.sight, self.stake, self.counts, self.melds = outlook.sight, outlook.danger.stake, counts, melds
        self.futures = Futures(self.sight, counts, any(meld.is_open for meld in melds), outlook.turns)
        self.goals: list[tuple[Goal, int]] = []
        self.nearest, self.searched = _FARTHEST, 0
        """In steps: to the nearest goal that has the minimum, and to where the search stopped."""
        with suppress(Spent):
            self._search(limit)

    def gain(self, discard: int) -> float:
        """The points to expect, over never winning, after this discard or none."""
        won = self.waiting(discard)
        for spare, futures in self._by_spare.items():
            if spare & discard == discard:
                won |= futures
        return _MOST_POINTS * won.bit_count() / FUTURES

    def waiting(self, discard: int) -> int:
        """The futures in which the hand wins as it stands, by what the rules pay for each wait."""
        won, standing = 0, tiles_in(self.counts - discard)
        for tile in waits(standing, tiles_of(self.melds)):
            if live := self.sight.unseen[one := ONE[tile]]:
                win = Win(standing, self.melds, tile, last_of_kind=live == 1 and tile not in standing)
                thrown, drawn = self.sight.aims(self.melds).pay(win)
                copy = one << (self.counts // one & 15)
                won |= self._paying(thrown) & self.futures.thrown(copy, 3) if thrown else 0
                won |= self._paying(drawn) & self.futures.drawn(copy) if drawn else 0
        return won

    def _search(self, limit: int | None) -> None:
        sight, view, found = self.sight, self.sight.view, 0
        unseen = sum(one * live for one, live in sight.unseen.items())
        winds = view["round_wind"], view["winds"][sight.seat]
        search = Search(self.counts, self.melds, unseen, winds, Budget(PARTIAL_HANDS))
        flowers, minimum = len(sight.player["flowers"]), sight.minimum
        for steps in range(1, 1 + (_FARTHEST if limit is None else limit)):
            self.searched = steps
            for goal in search.goals(steps):
                if goal.fans >= minimum:
                    found, self.nearest = found + 1, min(self.nearest, steps)
                if goal.fans >= self.futures.fewest_fans:
                    # A win usually picks up a fan more than its tiles show.
                    pay = 3 * BASE + _PAYERS * (max(goal.fans + 1, minimum) + flowers)
                    among = self._paying(pay, _FORESIGHT ** (steps - 1))
                    self.goals.append((goal, self.futures.reaching(goal, among)))
            if limit is None and steps >= self.nearest + (1 if found >= _ENOUGH else _DETOUR):
                return

    @cached_property
    def _by_spare(self) -> dict[int, int]:
        """The futures of the goals that can spare the same kinds. Those of one step are left to `waiting`."""
        by_spare = defaultdict[int, int](int)
        for goal, won in self.goals:
            if goal.steps > 1:
                by_spare[kinds_in(goal.spare)] |= won
        return by_spare

    def _paying(self, pay: float, share: float = 1) -> int:
        """A win counts in more futures the more it pays, so that a future is worth its best win."""
        return share_of_futures(share * (pay + self.stake) / _MOST_POINTS)


class McrOutlook(Outlook):
    def __init__(self, sight: FourSight) -> None:
        super().__init__(sight)
        self._after_melding: dict[Position, Prospect] = {}

    @cached_property
    def turns(self) -> float:
        """Those that the hand has left. Early on, it ends sooner than its present danger suggests."""
        return float(1.7 / self.ending**0.7)

    def points(self, action: Json) -> float:
        prospect, discard = self.following(action)
        points = self._with_discard(prospect, discard)
        if action["type"] in ("discard", "pass"):
            return points
        gains_time = action["type"] == "kong" or prospect.nearest < self._own.nearest
        return points * _GAINING_TIME if gains_time else points - _IDLE_CLAIM

    def following(self, action: Json) -> tuple[Prospect, int]:
        """The hand that an action leaves to be played, and the discard that goes with it, or 0."""
        kind = action["type"]
        if kind in ("discard", "pass"):
            return self._own, ONE[action["tile"]] if kind == "discard" else 0
        position = self.sight.after(action)
        if position not in self._after_melding:
            # So that both searches cover the same goals: a chow or a pung is one of their steps.
            limit = self._own.searched - (kind != "kong")
            self._after_melding[position] = Prospect(self, position.counts, position.melds, limit)
        prospect = self._after_melding[position]
        discards = (0,) if kind == "kong" else each_of(by_copies(position.counts)[0])
        return prospect, max(discards, key=lambda one: self._with_discard(prospect, one))

    @cached_property
    def _own(self) -> Prospect:
        return Prospect(self, self.sight.counts, self.sight.melds)

    def _with_discard(self, prospect: Prospect, discard: int) -> float:
        gain, risk = prospect.gain(discard), self.danger.of[discard] - self.danger.usual if discard else 0
        return gain - _CAUTION * risk * (gain + _FEEDING)
