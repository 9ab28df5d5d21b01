"""The target hands of the easy and normal competition mahjong bots, and what a win pays."""

from dataclasses import replace
from heapq import nsmallest

from games.bots.mahjong.common.aiming.sight import FourSeats
from games.bots.mahjong.common.aiming.targets import Aims, Target, all_pungs, of_kinds, of_shape
from games.bots.mahjong.common.grouping import size
from games.bots.mahjong.common.variant import Pay
from games.bots.mahjong.mahjong_mcr.groups import TYPES, copies
from games.bots.mahjong.mahjong_mcr.patterns import patterns_beside
from games.rules.mahjong.common.counts import counts_of
from games.rules.mahjong.common.distance import EVERY_KIND, seven_pairs
from games.rules.mahjong.common.melds import Kind
from games.rules.mahjong.common.readings import Win
from games.rules.mahjong.common.tiles import DRAGONS, HONOURS, KINDS
from games.rules.mahjong.mahjong_mcr.fans import BY_ID
from games.rules.mahjong.mahjong_mcr.game import BASE
from games.rules.mahjong.mahjong_mcr.payloads import View
from games.rules.mahjong.mahjong_mcr.scoring import earned

PATTERNS_TRIED = 8
_USUAL_WIN = 42
_ODD_FANS = 2
"""What a hand usually picks up besides its target."""
_FEWEST_TILES = 7
"""Of its own kinds, for a flush or the like to be worth measuring."""
_OF_KINDS = [
    *(("清一色", suit) for suit in TYPES[:3]),
    *(("混一色", suit + counts_of(HONOURS)) for suit in TYPES[:3]),
]
_USUAL_PACE = 1.8
_PACES = {"组合龙": 1.1, "清一色": 1.1, "混一色": 1.3}
"""Hands of few kinds come on more slowly than their first live tiles suggest."""


class McrAims(Aims):
    view: View

    def targets(self, counts: int) -> list[Target]:
        held, sets, minimum = copies(counts), self.sets, int(self.view["options"]["minimum"])

        def factor(fan: str) -> float:
            value = BY_ID[fan].value
            return (
                (3 * BASE + 1.5 * (value + _ODD_FANS))
                / _USUAL_WIN
                * (1 if value >= minimum else self._makes_up(fan))
            )

        nearest = nsmallest(
            PATTERNS_TRIED, patterns_beside(self.melds), lambda each: (each.wanted & ~held).bit_count()
        )
        targets = [
            Target(
                each.fan,
                factor(each.fan),
                _PACES.get(each.fan, _USUAL_PACE),
                each.measure,
            )
            for each in nearest
        ]
        targets += [
            Target(fan, factor(fan), _PACES[fan], of_kinds(kinds, sets))
            for fan, kinds in _OF_KINDS
            if self.fits(kinds) and size((counts + self.melded) & 15 * kinds) >= _FEWEST_TILES
        ]
        if all(meld.kind is not Kind.CHOW for meld in self.melds):
            targets.append(Target("碰碰和", factor("碰碰和"), 1.7, all_pungs(EVERY_KIND, sets)))
        if not self.melds:
            targets.append(Target("七对", factor("七对"), 0.55, of_shape(seven_pairs, EVERY_KIND)))
        # Any complete hand may scrape up the minimum from small fans, above all if it is concealed.
        any_hand = 0.7 if not minimum else 0.05 if self.is_open else 0.25
        return [*targets, Target("", any_hand, 1 if minimum else _USUAL_PACE, of_kinds(EVERY_KIND, sets))]

    def _makes_up(self, fan: str) -> float:
        """The chance that a hand with a fan of six finds the other two."""
        valued = (*DRAGONS, self.view["round_wind"], self.view["winds"][self.seat])
        pungs = [meld.tile for meld in self.melds if meld.kind is not Kind.CHOW]
        if any(tile in valued for tile in pungs):
            return 1
        # With three chows and a plain pung, a hand can count neither as concealed nor as all chows.
        return 0.3 if pungs and fan == "三色三步高" else 0.75

    def promise(self, counts: int) -> tuple[float, float]:
        return _USUAL_WIN, _USUAL_WIN

    def pay(self, win: Win) -> Pay:
        view = self.view
        win = replace(win, own_wind=view["winds"][self.seat], round_wind=view["round_wind"])
        flowers, minimum = len(view["players"][self.seat]["flowers"]), int(view["options"]["minimum"])

        def points(fans: int, payers: int) -> int:
            return 3 * BASE + payers * (fans + flowers) if fans >= minimum else 0

        return points(earned(win), 1), points(earned(replace(win, self_drawn=True)), 3)


VARIANT = FourSeats(kinds=KINDS, worth=McrAims, ready_by=12, finishing=0.1, usual_loss=14, discard_loss=10)
