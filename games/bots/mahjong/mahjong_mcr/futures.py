"""Which tiles come in each of a few thousand imagined ends of a hand, for the expert.

A set of futures is a number with a bit for each, so one `&` asks them all at once. Goals share tiles, and
their chances cannot be added up; but the futures in which any of them is reached are their `|`.
"""

import random
from functools import cache, lru_cache
from math import comb

from games.bots.mahjong.common.aiming.sight import FourSight
from games.bots.mahjong.mahjong_mcr.estimate import value
from games.bots.mahjong.mahjong_mcr.goals import Gap, Goal
from games.bots.mahjong.mahjong_mcr.groups import Group, kinds_in
from games.rules.mahjong.common.counts import KIND_OF, ONE
from games.rules.mahjong.common.distance import each_of
from games.rules.mahjong.common.tiles import HONOURS, KINDS, number

FUTURES = 8192
EVERY_FUTURE = (1 << FUTURES) - 1
_DIGITS = 9
_DICE = random.Random(0)
_LUCK = {
    (ONE[tile], is_drawn): [_DICE.getrandbits(FUTURES) for _ in range(_DIGITS)]
    for tile in KINDS
    for is_drawn in (False, True)
}
"""A number below 1 in each future, as its binary digits from the last. A tile comes if its chance is more."""
_THROWN = {
    ONE[tile]: 1.3 if tile in HONOURS else (0.65, 0.65, 0.75, 0.9, 1.15)[abs(number(tile) - 5)]
    for tile in KINDS
}
"""How often one opponent discards an unseen tile, beside how often one draws it."""
_WAIT, _SELF_DRAWN, _CONCEALED, _FULLY_CONCEALED = map(value, ("坎张", "自摸", "门前清", "不求人"))


@lru_cache(maxsize=256)
def share_of_futures(share: float) -> int:
    return EVERY_FUTURE >> max(round(FUTURES * (1 - share)), 0)


def _lucky(one: int, is_drawn: bool, chance: float) -> int:
    futures, limit = 0, min(round(chance * 2**_DIGITS), 2**_DIGITS - 1)
    for place, digit in enumerate(_LUCK[one, is_drawn]):
        futures = futures | digit if limit >> place & 1 else futures & digit
    return futures


class Futures:
    """For a hand of these concealed tiles, which has so many turns left."""

    def __init__(self, sight: FourSight, counts: int, is_open: bool, turns: float) -> None:
        self.unseen, self.counts, self.is_open, self.minimum = sight.unseen, counts, is_open, sight.minimum
        self.fewest_fans = self.minimum - _WAIT - (_SELF_DRAWN if is_open else _FULLY_CONCEALED)
        """Of a goal that could still win."""
        self.rate = turns / sight.all_unseen
        self._filled: dict[tuple[Gap, bool], int] = {}
        self._finished: dict[tuple[Gap, int, int, int], int] = {}
        self._drawn = {0: EVERY_FUTURE}
        self._thrown: dict[tuple[int, float], int] = {}

    def reaching(self, goal: Goal, among: int) -> int:
        """Those futures in which the goal is won, by claims or with the hand kept concealed."""
        short, won = self.minimum - goal.fans, 0
        if short <= _WAIT + _SELF_DRAWN:
            won = self._winning(goal, among, True, max(short, 0), max(short - _SELF_DRAWN, 0))
        if short > 0 and not self.is_open:
            needs = max(short - _CONCEALED, 0), max(short - _FULLY_CONCEALED, 0)
            won |= self._winning(goal, among, False, *needs)
        return won

    def drawn(self, tiles: int) -> int:
        """Those in which this seat draws all these copies."""
        if tiles not in self._drawn:
            first = tiles & -tiles
            is_one = first == tiles
            self._drawn[tiles] = (
                self._drawn_within(first, 1) if is_one else self.drawn(first) & self.drawn(tiles - first)
            )
        return self._drawn[tiles]

    def thrown(self, tile: int, seats: float) -> int:
        """Those in which one of so many seats discards this copy, and any before it are drawn."""
        if (tile, seats) not in self._thrown:
            one, earlier = self._place(tile)
            chance = 1 - (1 + self.rate * seats * _THROWN[one]) ** (earlier - self.unseen[one])
            self._thrown[tile, seats] = _lucky(one, False, chance) & self.drawn(tile >> 1 if earlier else 0)
        return self._thrown[tile, seats]

    def _drawn_within(self, tile: int, share: float) -> int:
        """In this share of the turns left."""
        one, earlier = self._place(tile)
        live, each = self.unseen[one], min(self.rate * share, 1)
        fewer = sum(comb(live, got) * each**got * (1 - each) ** (live - got) for got in range(earlier + 1))
        return _lucky(one, True, 1 - fewer)

    def _place(self, tile: int) -> tuple[int, int]:
        """A missing copy's kind, and how many other copies have to come before it."""
        one = kinds_in(tile)
        return one, (tile // one).bit_length() - 1 - (self.counts // one & 15)

    def _winning(self, goal: Goal, among: int, claims: bool, discard: int, draw: int) -> int:
        """Every gap is filled. The last one's wait has to add so many fans on a `discard`, or a `draw`."""
        filled, won, steps = among, 0, goal.steps
        for gap in goal.gaps:
            if (fills := self._filled.get((gap, claims))) is None:
                fills = self._filled[gap, claims] = self._filling(*gap, claims)
            if (ends := self._finished.get(key := (gap, steps, discard, draw))) is None:
                ends = self._finished[key] = self._finishing(*gap, steps, discard, draw)
            won = won & fills | filled & ends
            filled &= fills
        return won

    def _filling(self, group: Group | None, lacking: int, claims: bool) -> int:
        futures = self.drawn(lacking)
        if claims and group and group.each != 2:
            # A claim comes after the group's other tiles, and a chow only from the left.
            seats = (3 if group.each == 3 else 1) / lacking.bit_count()
            for tile in each_of(lacking):
                futures |= self.drawn(lacking - tile) & self.thrown(tile, seats)
        return futures

    def _finishing(self, group: Group | None, lacking: int, steps: int, discard: int, draw: int) -> int:
        """The winning tile has to come last, which leaves it one step's share of the time."""
        futures = 0
        for tile in each_of(lacking):
            fans, last = discard and _for_the_wait(group, kinds_in(tile)), 0
            if fans >= discard:
                last = self.thrown(tile, 3 / steps) | self.drawn(tile)
            elif fans >= draw:
                last = self._drawn_within(tile, min(1.5 / steps, 1))
            futures |= last and last & self.drawn(lacking - tile)
        return futures


@cache
def _for_the_wait(group: Group | None, one: int) -> int:
    """A fan for a single, a closed or an edge wait."""
    if not group or group.each > 1:
        return bool(group and group.each == 2)
    low, last = number(group.tile), number(KIND_OF[one])
    return last == low + 1 or (low, last) in ((1, 3), (7, 7))
