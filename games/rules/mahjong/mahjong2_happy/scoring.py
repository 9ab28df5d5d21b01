"""Counting a won hand: one point a fan, at least 1 and at most 13."""

from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from games.rules.mahjong.common.fans import tally
from games.rules.mahjong.common.readings import Reading, Win, readings
from games.rules.mahjong.mahjong2_happy.fans import BY_ID, FANS, LIMIT


class Score(NamedTuple):
    total: int
    fans: Mapping[str, int]
    """How often each counts."""

    @property
    def points(self) -> int:
        return max(1, min(self.total, LIMIT))


@lru_cache(maxsize=2048)
def score(win: Win) -> Score | None:
    """The best reading, or None if the hand has not won."""
    return max(map(_count, readings(win, distinct_pairs=True)), key=_rank, default=None)


def _rank(found: Score) -> tuple[bool, int]:
    return any(BY_ID[fan].value == LIMIT for fan in found.fans), found.total


def _count(reading: Reading) -> Score:
    open_melds = reading.win.open_melds
    fans = tally(FANS, lambda fan, *_: fan.times(reading) if fan.times and fan.worth(open_melds) else 0)
    # A limit hand (役满) drops everything else. They head the table.
    first = next(iter(fans), None)
    if first and BY_ID[first].value == LIMIT:
        return Score(LIMIT, {first: 1})
    return Score(sum(BY_ID[fan].worth(open_melds) * times for fan, times in fans.items()), fans)
