"""The conditions that only this game's fans ask about."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import combinations, pairwise

from games.rules.mahjong.common.counts import completing, counts_of
from games.rules.mahjong.common.patterns import nine_gates, one_suit, pungs_of
from games.rules.mahjong.common.readings import Place, Reading
from games.rules.mahjong.common.tiles import HONOURS, KINDS, TERMINALS, WINDS, Tile, number
from games.rules.mahjong.mahjong_mcr import knitted

_RUNS: dict[tuple[int, int, int | None], str] = {
    (4, 1, 0): "一色四同顺",
    (4, 1, 1): "一色四步高",
    (4, 1, 2): "一色四步高",
    (3, 1, 0): "一色三同顺",
    (3, 1, 1): "一色三步高",
    (3, 1, 2): "一色三步高",
    (3, 1, 3): "清龙",
    (3, 3, 0): "三色三同顺",
    (3, 3, 1): "三色三步高",
    (3, 3, 3): "花龙",
    (2, 1, 0): "一般高",
    (2, 1, 3): "连六",
    (2, 1, 6): "老少副",
    (2, 2, 0): "喜相逢",
}
"""The fan that chows make, by how many they are, in how many suits, and the step from each to the next."""


def numbered(numbers: str) -> frozenset[Tile]:
    return frozenset(tile for tile in KINDS if tile[0] in numbers and tile not in HONOURS)


def spacing(tiles: Sequence[Tile]) -> tuple[int, int, int | None]:
    """How many tiles, in how many suits, and the step between their numbers if that is even."""
    numbers = sorted(map(number, tiles))
    steps = {high - low for low, high in pairwise(numbers)}
    return len(tiles), len({tile[1] for tile in tiles}), steps.pop() if len(steps) == 1 else None


@lru_cache(maxsize=4096)
def chow_fans(chows: tuple[Tile, ...]) -> Mapping[str, int]:
    """The largest group first. Then a chow combines only with those it is not yet joined to (套算一次)."""
    found = Counter[str]()
    joined = [{index} for index in range(len(chows))]
    for size in (4, 3, 2):
        for group in combinations(range(len(chows)), size):
            fan = _RUNS.get(spacing([chows[index] for index in group]))
            together = set().union(*(joined[index] for index in group))
            if fan and len(together) == sum(len(joined[index]) for index in group):
                found[fan] += 1
                joined = [together if index in together else each for index, each in enumerate(joined)]
    return found


def pung_run(reading: Reading, size: int, suits: int, step: int) -> int:
    """How many groups of so many suit pungs lie in so many suits, a step apart."""
    pungs = [tile for tile in reading.pungs if tile not in HONOURS] if len(reading.pungs) >= size else []
    return sum(spacing(group) == (size, suits, step) for group in combinations(pungs, size))


def terminal_chows(reading: Reading, suits: int) -> bool:
    """双龙会: 123 and 789 twice around a pair of 5s, all in one suit or each in its own."""
    chows, pair = reading.chows, reading.pair
    if not pair or pair[0] != "5" or pair in HONOURS or [tile[0] for tile in chows] != list("1177"):
        return False
    first, second, third, fourth = (tile[1] for tile in chows)
    return (first, second) == (third, fourth) and len({first, second, pair[1]}) == suits


def shifted_pairs(reading: Reading) -> bool:
    kinds = tuple(reading.win.kinds)
    return reading.seven_pairs and spacing(kinds) == (7, 1, 1) and one_suit(reading)


def is_scattered(reading: Reading) -> bool:
    return len(reading.win.kinds) == 14


def has_knitted_straight(reading: Reading) -> bool:
    if is_scattered(reading):
        return len(reading.win.kinds.difference(HONOURS)) == 9
    return len(reading.sets) == 1


def suits(reading: Reading) -> int:
    """Honours apart."""
    return len({tile[1] for tile in reading.win.kinds} - {"z"})


def orphan_pungs(reading: Reading) -> int:
    """幺九刻. Left out are a wind pung that another fan has counted, and one of the Nine Gates' pungs."""
    win = reading.win
    winds = () if pungs_of(reading, WINDS) >= 3 else set(WINDS) - {win.own_wind, win.round_wind}
    return pungs_of(reading, TERMINALS) + pungs_of(reading, winds) - nine_gates(reading)


def sole_wait(reading: Reading, place: Place) -> bool:
    """By shape: here a tile of which all four are held is a second wait."""
    if reading.place is not place or not reading.sets:
        return False
    standing = reading.win.concealed
    waits = {*completing(counts_of(standing)), *knitted.waits(standing)}
    unpaired = [tile for tile in set(standing) if standing.count(tile) % 2]
    return len(waits.union(unpaired if len(standing) == 13 and len(unpaired) == 1 else ())) == 1
