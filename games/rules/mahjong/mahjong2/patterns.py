"""The conditions that only this game's fans ask about."""

from collections import Counter
from collections.abc import Collection
from functools import lru_cache
from itertools import combinations

from games.rules.mahjong.common.readings import Place, Reading
from games.rules.mahjong.common.tiles import CHARACTERS, Tile, number

_LINKS = {0: "一般高", 3: "连六", 6: "老少副"}
"""The fan that two chows make, by the distance between them."""
_LINK_FANS = frozenset(_LINKS.values())


def pairs_of(reading: Reading, kinds: Collection[Tile]) -> bool:
    return reading.seven_pairs and reading.win.kinds.issuperset(kinds)


@lru_cache(maxsize=4096)
def steps(tiles: tuple[Tile, ...], length: int, *strides: int) -> bool:
    """Whether `length` of these characters rise by one of the strides each time."""
    numbers = [number(tile) for tile in tiles if tile in CHARACTERS]
    return any(
        all(first + stride * step in numbers for step in range(length))
        if stride
        else numbers.count(first) >= length
        for first in numbers
        for stride in strides
    )


def sole_wait(reading: Reading, place: Place) -> bool:
    return reading.place is place and reading.win.single_wait


def chow_links(reading: Reading, dropped: Collection[str], most: int) -> Counter[str]:
    """The most fans that pairs of chows make, when no chow makes the same fan twice (不得相同).

    Four chows can be joined three times before one meets a chow that it is already joined to (套算一次).
    """
    return _chow_links(reading.chows, _LINK_FANS.intersection(dropped), most)


@lru_cache(maxsize=1024)
def _chow_links(chows: tuple[Tile, ...], dropped: frozenset[str], most: int) -> Counter[str]:
    starts = [number(tile) for tile in chows]
    links = [
        (name, low, high)
        for low, high in combinations(range(len(starts)), 2)
        if (name := _LINKS.get(starts[high] - starts[low])) and name not in dropped
    ]
    for size in range(min(most, len(starts) - 1), 0, -1):
        for chosen in combinations(links, size):
            uses = {(name, chow) for name, *pair in chosen for chow in pair}
            joined = {chow for _, chow in uses}
            if len(uses) == 2 * size and len(joined) > size:
                return Counter(name for name, *_ in chosen)
    return Counter()
