"""Counting a won hand by the five principles."""

from collections.abc import Mapping
from functools import lru_cache

from games.rules.mahjong.common.fans import tally
from games.rules.mahjong.common.readings import Reading, Win, readings
from games.rules.mahjong.mahjong_mcr import knitted
from games.rules.mahjong.mahjong_mcr.fans import BY_ID, FANS, FLOWER


@lru_cache(maxsize=4096)
def score(win: Win) -> Mapping[str, int]:
    """How often each fan counts in the best reading (不拆移, 就高不就低). Empty if the hand has not won."""
    return max(map(_count, (*readings(win), *knitted.readings(win))), key=total, default={})


def total(fans: Mapping[str, int]) -> int:
    return sum(BY_ID[fan].value * times for fan, times in fans.items())


def earned(win: Win) -> int:
    """The fans that count towards the minimum (起和)."""
    return total(score(win)) - win.flowers


def _count(reading: Reading) -> Mapping[str, int]:
    fans = tally(FANS, lambda fan, _counted, _dropped: fan.times(reading) if fan.times else 0)
    return fans if fans.keys() - {FLOWER} else {"无番和": 1} | fans
