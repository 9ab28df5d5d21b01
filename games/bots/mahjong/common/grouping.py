"""One suit of a won hand as its sets, for estimating fans without the whole scorer."""

from typing import NamedTuple

from games.rules.mahjong.common.distance import tiles_in
from games.rules.mahjong.common.melds import Kind
from games.rules.mahjong.common.shapes import arrangements
from games.rules.mahjong.common.tiles import Tile


class Grouping(NamedTuple):
    """Whatever the suit, its tiles are written as characters."""

    chows: tuple[Tile, ...]
    pungs: tuple[Tile, ...]
    pair: Tile | None

    @property
    def is_outside(self) -> bool:
        return {*self.chows} <= {"1m", "7m"} and {*self.pungs, self.pair} <= {"1m", "9m", None}


def groupings(suit: int) -> list[Grouping]:
    """Empty if the suit is not sets and perhaps a pair."""
    tiles = tiles_in(suit)
    stand_in = () if len(tiles) % 3 else ("1z", "1z")
    return [
        Grouping(
            tuple(each.tile for each in sets if each.kind is Kind.CHOW),
            tuple(each.tile for each in sets if each.kind is Kind.PUNG),
            None if stand_in else pair,
        )
        for sets, pair in arrangements(tiles + stand_in)
    ]


def size(counts: int) -> int:
    """How many tiles, up to 14: a number and the sum of its hexadecimal digits agree modulo 15."""
    return counts % 15
