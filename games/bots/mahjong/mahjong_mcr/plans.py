"""The plans along which the expert looks for winning hands: each fixes some sets, or limits the rest."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import combinations, permutations
from typing import NamedTuple

from games.bots.mahjong.mahjong_mcr.estimate import HONOUR_KINDS, LOWER, ORPHAN_KINDS, REVERSIBLE, UPPER
from games.bots.mahjong.mahjong_mcr.groups import CHOWS, PAIRS, PUNGS, TYPES, Group, copies
from games.bots.mahjong.mahjong_mcr.patterns import THREE_CHOWS
from games.rules.mahjong.common.distance import EVERY_KIND
from games.rules.mahjong.common.tiles import DRAGONS, WINDS

SETS = frozenset((*CHOWS.values(), *PUNGS.values()))
ANY_GROUP = SETS.union(PAIRS.values())


class Plan(NamedTuple):
    core: tuple[Group, ...] = ()
    """The sets that it must have."""
    allowed: frozenset[Group] = ANY_GROUP
    """For the other sets and the pair."""
    one_of_each_type: bool = False
    kinds: int = EVERY_KIND
    """The only tiles that it can use."""


def _within(kinds: int) -> Plan:
    return Plan(allowed=frozenset(each for each in ANY_GROUP if not each.kinds & ~kinds), kinds=kinds)


def _pungs(tiles: Iterable[str]) -> Plan:
    return Plan(tuple(PUNGS[tile] for tile in tiles))


ANY_HAND = Plan()
_PLANS = [
    *(Plan(tuple(CHOWS[tile] for tile in chows)) for chows in THREE_CHOWS),
    *(
        _pungs(f"{first + index}{suit}" for index, suit in enumerate(suits))
        for suits in (*permutations("mps"), "mmm", "ppp", "sss")
        for first in range(1, 8)
    ),
    *(_pungs(f"{number}{suit}" for suit in "mps") for number in range(1, 10)),
    *map(_pungs, (*combinations(WINDS, 3), *combinations(DRAGONS, 2))),
    *map(_within, (*(suit | HONOUR_KINDS for suit in TYPES[:3]), UPPER, LOWER, REVERSIBLE)),
    Plan(allowed=ANY_GROUP.difference(CHOWS.values())),
    Plan(allowed=frozenset(each for each in ANY_GROUP if each.kinds & ORPHAN_KINDS)),
    Plan(one_of_each_type=True),
]


@lru_cache(maxsize=256)
def plans_beside(melded: tuple[Group, ...]) -> list[tuple[Plan, int]]:
    """Those that these melds leave room for, each with the rest of its core, and that as copies."""
    found = []
    for plan in _PLANS:
        core = tuple(each for each in plan.core if each not in melded)
        clashes = plan.one_of_each_type and len({each.family for each in melded}) < len(melded)
        if len(core) + len(melded) <= 4 and plan.allowed.issuperset(melded) and not clashes:
            found.append((plan._replace(core=core), copies(sum(each.kinds * each.each for each in core))))
    return found
