"""Counting a won hand: its fans add up, and each doubles one point, up to the cap."""

from collections.abc import Mapping
from functools import lru_cache

from games.rules.mahjong.common.fans import tally
from games.rules.mahjong.common.readings import Reading, Win, readings
from games.rules.mahjong.mahjong_sichuan.fans import BY_ID, FANS
from games.rules.mahjong.mahjong_sichuan.options import left_out


def score(win: Win, options: Mapping[str, str]) -> Mapping[str, int]:
    """How often each fan counts in the best reading. Empty if the hand has not won."""
    return _score(win, left_out(options))


def total(fans: Mapping[str, int]) -> int:
    return sum(BY_ID[fan].value * times for fan, times in fans.items())


def points(win: Win, options: Mapping[str, str]) -> int:
    """What each payer pays. The point for a self-draw (自摸加底) comes on top of the cap."""
    doubled: int = 2 ** min(total(score(win, options)), int(options["cap"]))
    return doubled + (win.self_drawn and options["self_draw"] == "point")


@lru_cache(maxsize=4096)
def _score(win: Win, without: tuple[str, ...]) -> Mapping[str, int]:
    fans = [fan for fan in FANS if fan.id not in without]

    def count(reading: Reading) -> Mapping[str, int]:
        return tally(fans, lambda fan, counted, _dropped: fan.times(reading) if fan.times else not counted)

    return max(map(count, readings(win)), key=total, default={})
