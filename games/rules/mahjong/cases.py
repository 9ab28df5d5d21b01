"""Reading a hand that somebody hands to the referee, and judging its waits."""

from collections import Counter
from collections.abc import Collection, Sequence

from games.rules.contract import Illegal, Json, gettext_noop
from games.rules.mahjong.melds import Kind, Meld
from games.rules.mahjong.shapes import waits
from games.rules.mahjong.tiles import KINDS, Tile, in_order, parse

_MOST_TILES = 18


def judge_waits(case: Json) -> Json:
    concealed = read_tiles(case.get("concealed"), KINDS)
    if len(concealed) not in (1, 4, 7, 10, 13):
        raise Illegal("tile_count", gettext_noop("A waiting hand has 1, 4, 7, 10 or 13 concealed tiles."))
    check_copies(concealed)
    return {"waits": list(waits(concealed))}


def read_tiles(value: object, allowed: Collection[Tile]) -> tuple[Tile, ...]:
    """Accept a list of tiles, or the notation."""
    if isinstance(value, list) and all(isinstance(item, str) for item in value):
        value = " ".join(value)
    try:
        if not isinstance(value, str):
            raise ValueError(value)
        tiles = parse(value)
    except ValueError:
        raise Illegal("bad_tile", gettext_noop("Write tiles like 1m, 9p, 5s or 7z.")) from None
    if len(tiles) > _MOST_TILES:
        raise Illegal("tile_count", gettext_noop("That is more tiles than a hand holds."))
    if any(tile not in allowed for tile in tiles):
        raise Illegal("bad_tile", gettext_noop("One of those tiles cannot be in a hand of this game."))
    return tiles


def read_melds(value: object, allowed: Collection[Tile]) -> tuple[Meld, ...]:
    bad_meld = Illegal("bad_meld", gettext_noop("A meld is a chow, a pung, a kong or a concealed kong."))
    if not isinstance(value, list):
        raise bad_meld
    melds = []
    for item in value:
        if not isinstance(item, dict) or item.get("kind") not in list(Kind):
            raise bad_meld
        tiles = in_order(read_tiles(item.get("tiles"), allowed))
        if not tiles or (meld := Meld(Kind(item["kind"]), tiles[0])).tiles != tiles:
            raise bad_meld
        melds.append(meld)
    return tuple(melds)


def check_copies(tiles: Sequence[Tile]) -> None:
    if max(Counter(tiles).values()) > 4:
        raise Illegal("fifth_copy", gettext_noop("There are only four of each tile."))
