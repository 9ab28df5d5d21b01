"""The data behind the rules page."""

from itertools import groupby
from typing import NamedTuple

from games.rules.mahjong.tiles import Tile, parse
from games.rules.mahjong2.fans import BY_ID, FANS, Fan
from games.rules.mahjong2.game import TURN_SECONDS
from games.rules.mahjong2.wall import KINDS


class Group(NamedTuple):
    faces: tuple[Tile | None, ...]
    open: bool


def _group(notation: str) -> Group:
    tiles = parse(notation.lstrip("+#"))
    return Group((None, *tiles[1:3], None) if notation[0] == "#" else tiles, open=notation[0] == "+")


def _picture(example: str) -> list[Group]:
    return [_group(notation) for notation in example.split()]


def _entry(fan: Fan) -> dict[str, object]:
    drops = [BY_ID[each].name for each in fan.drops.split()]
    return {"fan": fan, "picture": _picture(fan.example), "drops": drops}


HANDBOOK: dict[str, object] = {
    "kinds": KINDS,
    "turn_seconds": TURN_SECONDS,
    "all_tiles": _picture("123456789m 1234z 567z 1234f 5678f"),
    "regular_shape": _picture("123m 567m 999m 777z 11z"),
    "seven_pairs": _picture(BY_ID["七对"].example),
    "melds": _picture("+345m +666z +9999m #1111z"),
    "fans": [(value, list(map(_entry, fans))) for value, fans in groupby(FANS, lambda fan: fan.value)],
    "fan_values": {fan.id: fan.value for fan in FANS},
}
