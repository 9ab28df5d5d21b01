"""Count the fans of four sets and a pair quickly, for the expert's search.

It leaves out the fans of the wait, of concealment and of the moment, and a few rare ones.
"""

from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from games.bots.mahjong.mahjong_mcr.groups import TYPES, Group
from games.rules.mahjong.common.counts import counts_of
from games.rules.mahjong.common.tiles import DRAGONS, HONOURS, ORPHANS, TERMINALS, WINDS, Tile, parse
from games.rules.mahjong.mahjong_mcr.fans import BY_ID
from games.rules.mahjong.mahjong_mcr.patterns import chow_fans, numbered, spacing

HONOUR_KINDS, ORPHAN_KINDS = counts_of(HONOURS), counts_of(ORPHANS)
UPPER, LOWER = counts_of(numbered("6789")), counts_of(numbered("1234"))
REVERSIBLE = counts_of(parse("1234589p 245689s 5z"))
_RANGES = [
    ("全大", counts_of(numbered("789"))),
    ("全中", counts_of(numbered("456"))),
    ("全小", counts_of(numbered("123"))),
    ("大于五", UPPER),
    ("小于五", LOWER),
    ("断幺", counts_of(numbered("2345678"))),
    ("无字", counts_of(numbered("123456789"))),
]
"""Only the first that fits counts."""
_PUNG_RUNS: dict[tuple[int, int, int | None], str] = {
    (3, 1, 1): "一色三节高",
    (3, 3, 0): "三同刻",
    (3, 3, 1): "三色三节高",
}


class Count(NamedTuple):
    fans: int
    chief: str
    """The fan that is worth most, or empty if there is none."""


class Sets(NamedTuple):
    """What four sets score by themselves, and what a pair may add to."""

    fans: int
    chief: str
    kinds: int
    counts: int
    all_chows: bool
    outside: bool


def value(fan: str) -> int:
    return BY_ID[fan].value if fan else 0


def _count(fans: list[str]) -> Count:
    return Count(sum(map(value, fans)), max(fans, key=value, default=""))


@lru_cache(maxsize=16384)
def of_sets(sets: tuple[Group, ...], winds: tuple[Tile, Tile]) -> Sets:
    """`winds` are the round's and the seat's."""
    chows = tuple(sorted(each.tile for each in sets if each.each == 1))
    pungs = tuple(sorted(each.tile for each in sets if each.each == 3))
    fans = [fan for fan, times in chow_fans(chows).items() for _ in range(times)] + _of_pungs(pungs, winds)
    kinds = counts = 0
    for each in sets:
        kinds |= each.kinds
        counts += each.kinds * each.each
    return Sets(*_count(fans), kinds, counts, not pungs, all(each.kinds & ORPHAN_KINDS for each in sets))


def with_pair(sets: Sets, pair: Group) -> Count:
    kinds = sets.kinds | pair.kinds
    fans, chief = _of_kinds(kinds, sets.all_chows, sets.outside and bool(pair.kinds & ORPHAN_KINDS))
    # 四归一 is worth two.
    hogs = (sets.counts + 2 * pair.kinds) >> 2 & kinds
    return Count(
        fans + sets.fans + 2 * hogs.bit_count(), chief if value(chief) > value(sets.chief) else sets.chief
    )


@lru_cache(maxsize=4096)
def _of_pungs(pungs: tuple[Tile, ...], winds: tuple[Tile, Tile]) -> list[str]:
    suited = [tile for tile in pungs if tile not in HONOURS]
    fans = [fan for three in combinations(suited, 3) if (fan := _PUNG_RUNS.get(spacing(three)))][:1]
    if "三同刻" not in fans:
        fans += ["双同刻" for one, other in combinations(suited, 2) if one[0] == other[0]]
    fans += ["碰碰和"] * (len(pungs) == 4)
    fans += ([], ["箭刻"], ["双箭刻"], ["大三元"])[sum(tile in DRAGONS for tile in pungs)]
    fans += [fan for fan, wind in zip(("圈风刻", "门风刻"), winds, strict=True) if wind in pungs]
    fans += ["幺九刻" for tile in pungs if tile in TERMINALS]
    if sum(tile in WINDS for tile in pungs) >= 3:
        return [*fans, "三风刻"]
    return fans + ["幺九刻" for tile in pungs if tile in WINDS and tile not in winds]


@lru_cache(maxsize=16384)
def _of_kinds(kinds: int, all_chows: bool, outside: bool) -> Count:
    types = [bool(kinds & each) for each in TYPES]
    suits, has_honours = sum(types[:3]), any(types[3:])
    fans = ["全带幺"] * outside + ["五门齐"] * all(types)
    if not kinds & ~REVERSIBLE:
        fans.append("推不倒")
    elif suits == 2:
        fans.append("缺一门")
    if suits <= 1:
        fans.append("混一色" if has_honours else "清一色")
    if not has_honours:
        fans += ["平和"] * all_chows
        fan = next(fan for fan, within in _RANGES if not kinds & ~within)
        fans += [fan] * (fan != "无字" or not (all_chows or suits == 1))
    return _count(fans)
