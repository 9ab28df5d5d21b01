"""How far a hand is from the fans that are made of particular tiles."""

from functools import lru_cache
from itertools import permutations
from typing import NamedTuple

from games.bots.mahjong.common.aiming.targets import REGULAR, Measured
from games.bots.mahjong.mahjong_mcr.groups import copies, counts_in, kinds_in
from games.rules.mahjong.common.counts import counts_of
from games.rules.mahjong.common.melds import Kind, Meld
from games.rules.mahjong.common.tiles import run_from
from games.rules.mahjong.mahjong_mcr.knitted import STRAIGHTS

_MIXED, _PURE = list(permutations("mps")), ["mmm", "ppp", "sss"]
THREE_CHOWS = {
    tuple(sorted(f"{first + step * index}{suit}" for index, suit in enumerate(suits))): fan
    for fan, orders, step in (
        ("三色三同顺", _MIXED, 0),
        ("三色三步高", _MIXED, 1),
        ("花龙", _MIXED, 3),
        ("一色三步高", _PURE, 1),
        ("一色三步高", _PURE, 2),
        ("清龙", _PURE, 3),
    )
    for suits in orders
    for first in range(1, 8 - 2 * step)
}


class Pattern(NamedTuple):
    fan: str
    wanted: int
    """The tiles that are not melded yet, as `copies`."""
    sets: int
    """How many others the hand needs."""

    def measure(self, counts: int) -> Measured:
        held = copies(counts)
        lacking, used = self.wanted & ~held, self.wanted & held
        rest = counts - counts_in(used)
        distance, helping = REGULAR.helping(rest, self.sets)
        needed = kinds_in(lacking)
        return Measured(distance + lacking.bit_count(), helping | needed, needed)


@lru_cache(maxsize=1024)
def patterns_beside(melds: tuple[Meld, ...]) -> list[Pattern]:
    """Every fan of nine tiles that these melds leave room for."""
    found = [Pattern("组合龙", counts_of(each), 1 - len(melds)) for each in STRAIGHTS]
    melded = {meld.tile for meld in melds if meld.kind is Kind.CHOW}
    for chows, fan in THREE_CHOWS.items():
        left = [chow for chow in chows if chow not in melded]
        if (sets := 4 - len(melds) - len(left)) >= 0:
            found.append(
                Pattern(fan, copies(counts_of(tile for chow in left for tile in run_from(chow))), sets)
            )
    return [each for each in found if each.sets >= 0]
