"""The conditions of the fans, as questions about one reading of a hand."""

from collections.abc import Collection

from games.rules.mahjong.common.melds import Kind
from games.rules.mahjong.common.readings import Reading
from games.rules.mahjong.common.tiles import HONOURS, ORPHANS, Tile, in_order, parse

_NINE_GATES = {parse(f"1112345678999{suit}") for suit in "mps"}


def pungs_of(reading: Reading, kinds: Collection[Tile]) -> int:
    return sum(tile in kinds for tile in reading.pungs) if reading.pungs else 0


def kongs(reading: Reading) -> int:
    return reading.win.count(Kind.KONG, Kind.CONCEALED_KONG)


def tile_hogs(reading: Reading) -> int:
    """The kinds of which all four are held, but not as a kong (四归一)."""
    win = reading.win
    return list(map(win.tiles.count, win.kinds)).count(4) - kongs(reading)


def only(reading: Reading, kinds: Collection[Tile]) -> bool:
    return reading.win.kinds.issubset(kinds)


def one_suit(reading: Reading) -> bool:
    """Honours apart."""
    return len({tile[1] for tile in reading.win.kinds} - {"z"}) == 1


def mixed(reading: Reading) -> bool:
    return one_suit(reading) and not reading.win.kinds.isdisjoint(HONOURS)


def nine_gates(reading: Reading) -> bool:
    return in_order(reading.win.concealed) in _NINE_GATES


def outside(reading: Reading, ends: frozenset[Tile] = ORPHANS) -> bool:
    if reading.seven_pairs:
        return only(reading, ends)
    return reading.pair in ends and all(ends.intersection(each.tiles) for each in reading.sets)
