"""Counting a won hand by the five principles."""

from collections.abc import Collection, Mapping
from functools import lru_cache

from games.rules.mahjong.common.fans import Fan, tally
from games.rules.mahjong.common.readings import Reading, Win, readings
from games.rules.mahjong.mahjong2.fans import BY_ID, FANS
from games.rules.mahjong.mahjong2.patterns import chow_links

_THREE_CHOW_FANS = {"清龙", "一色三同顺", "一色三步高"}


def score(win: Win) -> dict[str, int]:
    """How often each fan counts in the best reading (不拆移, 就高不就低). Empty if the hand has not won."""
    return max(map(_count, readings(win)), key=total, default={})


@lru_cache(maxsize=2048)
def worth(win: Win) -> int:
    """A ready hand is shown the same waits move after move."""
    return total(score(win))


def total(fans: Mapping[str, int]) -> int:
    return sum(BY_ID[fan].value * times for fan, times in fans.items())


def _count(reading: Reading) -> dict[str, int]:
    def times_of(fan: Fan, counted: Collection[str], dropped: Collection[str]) -> int:
        if fan.times:
            return fan.times(reading)
        return chow_links(reading, dropped, most=3 if _THREE_CHOW_FANS.isdisjoint(counted) else 1)[fan.id]

    return tally(FANS, times_of)
