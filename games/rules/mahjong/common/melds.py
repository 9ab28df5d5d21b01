"""Sets of three or four tiles, laid on the table or found in a hand."""

from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple, TypedDict

from games.rules.mahjong.common.tiles import FLOWERS, KINDS, Tile, run_from


class Kind(StrEnum):
    CHOW = "chow"  # 顺子
    PUNG = "pung"  # 刻子
    KONG = "kong"  # 明杠
    CONCEALED_KONG = "concealed_kong"  # 暗杠


class MeldView(TypedDict):
    kind: Kind
    tiles: list[Tile | None]


class Meld(NamedTuple):
    kind: Kind
    tile: Tile
    """A chow's lowest tile."""

    @property
    def tiles(self) -> tuple[Tile, ...]:
        return _TILES[self]

    @property
    def is_open(self) -> bool:
        return self.kind is not Kind.CONCEALED_KONG

    def as_json(self) -> MeldView:
        return {"kind": self.kind, "tiles": list(self.tiles)}


_TILES = {
    Meld(kind, tile): run_from(tile) if kind is Kind.CHOW else (tile,) * (3 if kind is Kind.PUNG else 4)
    for kind in Kind
    for tile in KINDS + FLOWERS
}


def tiles_of(melds: Iterable[Meld]) -> tuple[Tile, ...]:
    return sum(map(_TILES.__getitem__, melds), ())
