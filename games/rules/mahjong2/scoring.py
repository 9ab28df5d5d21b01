"""Counting a won hand by the five principles."""

from collections.abc import Mapping

from games.rules.mahjong.readings import Reading, Win, readings
from games.rules.mahjong2.fans import BY_ID, FANS
from games.rules.mahjong2.patterns import chow_links

_THREE_CHOW_FANS = {"清龙", "一色三同顺", "一色三步高"}


def score(win: Win) -> dict[str, int]:
    """How often each fan counts in the best reading (不拆移, 就高不就低). Empty if the hand has not won."""
    return max(map(_count, readings(win)), key=total, default={})


def total(fans: Mapping[str, int]) -> int:
    return sum(BY_ID[fan].value * times for fan, times in fans.items())


def _count(reading: Reading) -> dict[str, int]:
    counted: dict[str, int] = {}
    dropped: set[str] = set()
    links = None
    for fan in FANS:
        # 不重复: a dropped fan neither counts nor drops anything.
        if fan.id in dropped:
            continue
        if fan.times:
            times = int(fan.times(reading))
        else:
            if links is None:
                links = chow_links(reading, dropped, most=1 if _THREE_CHOW_FANS & counted.keys() else 3)
            times = links[fan.id]
        if times:
            counted[fan.id] = times
            dropped.update(fan.drops.split())
    return counted
