"""List the winning hands that lie a given number of tiles from a hand, for the expert to choose among."""

from collections.abc import Iterator
from itertools import combinations
from typing import NamedTuple

from games.bots.budget import Budget
from games.bots.mahjong.common.aiming.targets import REGULAR
from games.bots.mahjong.mahjong_mcr import estimate
from games.bots.mahjong.mahjong_mcr.estimate import ORPHAN_KINDS
from games.bots.mahjong.mahjong_mcr.groups import CHOWS, PAIRS, PUNGS, Group, copies, counts_in, group_of
from games.bots.mahjong.mahjong_mcr.plans import ANY_HAND, Plan, plans_beside
from games.rules.mahjong.common.counts import KIND_OF, counts_of
from games.rules.mahjong.common.distance import EVERY_KIND, each_of
from games.rules.mahjong.common.melds import Kind, Meld
from games.rules.mahjong.common.tiles import Tile
from games.rules.mahjong.mahjong_mcr.knitted import SCATTERS, STRAIGHTS

_ANY_HAND_STEPS = 3
"""So near, every complete hand is tried. Farther off they are too many, and only the plans are."""
_STRAIGHTS, _SCATTERS = list(map(counts_of, STRAIGHTS)), list(map(counts_of, SCATTERS))
_FOR_CONCEALED_PUNGS = (0, 0, *map(estimate.value, ("双暗刻", "三暗刻", "四暗刻")))
_FOR_KONG = {Kind.KONG: estimate.value("明杠"), Kind.CONCEALED_KONG: estimate.value("暗杠")}

Gap = tuple[Group | None, int]
"""A group, or None for tiles that cannot be claimed but to win, and the copies that it lacks."""


class Goal(NamedTuple):
    fans: int
    chief: str
    """The fan that is worth most."""
    steps: int
    """How many tiles it lacks."""
    spare: int
    """The held copies that it does not use."""
    gaps: tuple[Gap, ...]


class Search:
    def __init__(
        self, counts: int, melds: tuple[Meld, ...], unseen: int, winds: tuple[Tile, Tile], budget: Budget
    ) -> None:
        self.counts, self.winds, self.budget = counts, winds, budget
        self.held, self.melded = copies(counts), tuple(map(group_of, melds))
        self.lost = ~copies(counts + unseen)
        """The copies that can no longer be had."""
        self.plans = [(plan, (core & ~self.held).bit_count()) for plan, core in plans_beside(self.melded)]
        self.kong_fans = sum(_FOR_KONG.get(meld.kind, 0) for meld in melds)
        self.sets = [each for each in (*CHOWS.values(), *PUNGS.values()) if each.copies & self.held]
        self.pairs = [each for each in PAIRS.values() if each.copies & self.held]

    def goals(self, steps: int) -> Iterator[Goal]:
        """Those that lack exactly so many tiles. Only a core's sets may be wholly missing."""
        left = 4 - len(self.melded)
        if steps <= max(_ANY_HAND_STEPS, REGULAR.distance(self.counts, left) + 1):
            yield from self._along(ANY_HAND, steps)
        else:
            for plan, lacking in self.plans:
                if lacking <= steps:
                    yield from self._along(plan, steps)
        if left >= 3:
            yield from self._knitted_straights(steps)
        if left == 4:
            yield from self._seven_pairs(steps)
            yield from self._single_tiles(steps)

    def _along(self, plan: Plan, steps: int) -> Iterator[Goal]:
        used, gaps = 0, list[Gap]()
        for group in plan.core:
            taken = group.beside(used)
            used |= taken
            gaps += [(group, taken & ~self.held)] if taken & ~self.held else []
        steps -= (used & ~self.held).bit_count()
        chosen = self.melded + plan.core
        rest = counts_in(self.held & ~used & 15 * plan.kinds)
        if used & self.lost or REGULAR.distance(rest, 4 - len(chosen)) >= steps:
            return
        taken = sum(each.family for each in chosen) if plan.one_of_each_type else 0
        sets, pairs = (
            [each for each in groups if each in plan.allowed and not each.family & taken]
            for groups in (self.sets, self.pairs)
        )
        yield from self._complete(plan, chosen, used, tuple(gaps), steps, sets, pairs)

    def _complete(
        self,
        plan: Plan,
        chosen: tuple[Group, ...],
        used: int,
        gaps: tuple[Gap, ...],
        steps: int,
        sets: list[Group],
        pairs: list[Group],
    ) -> Iterator[Goal]:
        self.budget.spend()
        left = 4 - len(chosen)
        if not left:
            if steps <= 1:
                yield from self._paired(chosen, used, gaps, steps, pairs)
            return
        pairs = [each for each in pairs if each.digits & self.held & ~used]
        # The nearest first, so no later set lacks fewer than this one.
        fitting = sorted(self._fitting(sets, used, min(steps, 2)), key=lambda each: each[0])
        sets = [each[1] for each in fitting]
        for index, (lacking, group, taken) in enumerate(fitting):
            if lacking * left > steps:
                break
            # The other sets can lack two tiles each, and the pair one.
            if steps - lacking > 2 * (left - 1) + 1:
                continue
            later, with_pairs = sets[index:], pairs
            if plan.one_of_each_type:
                later, with_pairs = (
                    [each for each in groups if each.family != group.family] for groups in (later, pairs)
                )
            more = (*gaps, (group, taken & ~self.held)) if lacking else gaps
            yield from self._complete(
                plan, (*chosen, group), used | taken, more, steps - lacking, later, with_pairs
            )

    def _fitting(self, groups: list[Group], used: int, most: int) -> list[tuple[int, Group, int]]:
        """Those that can be made beside the `used` tiles, how many tiles each lacks, and what it takes."""
        absent, lost = ~self.held, self.lost
        return [
            (lacking, group, taken)
            for group in groups
            if (lacking := ((taken := group.beside(used)) & absent).bit_count()) <= most
            and not taken & lost
            and not used & group.blocking
        ]

    def _paired(
        self, chosen: tuple[Group, ...], used: int, gaps: tuple[Gap, ...], steps: int, pairs: list[Group]
    ) -> Iterator[Goal]:
        fitting = [each for each in self._fitting(pairs, used, steps) if each[0] == steps]
        if not fitting:
            return
        sets = estimate.of_sets(chosen, self.winds)
        whole = sum(each.each == 3 and not each.copies & ~self.held for each in chosen[len(self.melded) :])
        extra = self.kong_fans + _FOR_CONCEALED_PUNGS[whole]
        for lacking, pair, taken in fitting:
            fans, chief = estimate.with_pair(sets, pair)
            more = (*gaps, (pair, taken & ~self.held)) if lacking else gaps
            yield self._goal(fans + extra, chief, used | taken, more)

    def _knitted_straights(self, steps: int) -> Iterator[Goal]:
        for straight in _STRAIGHTS:
            left = steps - (straight & ~self.held).bit_count()
            if not 0 <= left <= 3 or straight & self.lost:
                continue
            sets = [(0, None, 0)] if self.melded else self._fitting(self.sets, straight, 2)
            for lacking, group, taken in sets:
                for short, pair, paired in self._fitting(self.pairs, straight | taken, 1):
                    if lacking + short == left:
                        parts = ((None, straight), (group, taken), (pair, paired))
                        yield self._special("组合龙", *parts)

    def _seven_pairs(self, steps: int) -> Iterator[Goal]:
        odd = self.counts & EVERY_KIND
        pairs = copies(self.counts - odd)
        if pairs.bit_count() // 2 + steps == 7:
            singles = [PAIRS[KIND_OF[one]] for one in each_of(odd)]
            for chosen in combinations(self._fitting(singles, pairs, 1), steps):
                yield self._special("七对", (None, pairs + sum(taken for _, _, taken in chosen)))

    def _single_tiles(self, steps: int) -> Iterator[Goal]:
        for scatter in _SCATTERS:
            if (kept := scatter & self.held).bit_count() + steps == 14:
                for drawn in combinations(each_of(scatter & ~self.held & ~self.lost), steps):
                    yield self._special("全不靠", (None, kept + sum(drawn)))
        for one in each_of(ORPHAN_KINDS):
            tiles = ORPHAN_KINDS | one << 1
            if (tiles & ~self.held).bit_count() == steps and not tiles & self.lost:
                yield self._special("十三幺", (None, tiles))

    def _special(self, fan: str, *parts: tuple[Group | None, int]) -> Goal:
        """Its own fan is past any minimum, so no other is counted."""
        self.budget.spend()
        gaps = tuple((group, tiles & ~self.held) for group, tiles in parts if tiles & ~self.held)
        return self._goal(estimate.value(fan), fan, sum(tiles for _group, tiles in parts), gaps)

    def _goal(self, fans: int, chief: str, used: int, gaps: tuple[Gap, ...]) -> Goal:
        return Goal(fans, chief, (used & ~self.held).bit_count(), self.held & ~used, gaps)
