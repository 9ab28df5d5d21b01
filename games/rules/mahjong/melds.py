"""Sets of three or four tiles, laid on the table or found in a hand."""

from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple

from games.rules.contract import Json
from games.rules.mahjong.tiles import Tile, run_from


class Kind(StrEnum):
    CHOW = "chow"  # 顺子
    PUNG = "pung"  # 刻子
    KONG = "kong"  # 明杠
    CONCEALED_KONG = "concealed_kong"  # 暗杠


class Meld(NamedTuple):
    kind: Kind
    tile: Tile
    """A chow's lowest tile."""

    @property
    def tiles(self) -> tuple[Tile, ...]:
        if self.kind is Kind.CHOW:
            return run_from(self.tile)
        return (self.tile,) * (3 if self.kind is Kind.PUNG else 4)

    @property
    def is_open(self) -> bool:
        return self.kind is not Kind.CONCEALED_KONG

    def as_json(self) -> Json:
        return {"kind": self.kind.value, "tiles": list(self.tiles)}


def tiles_of(melds: Iterable[Meld]) -> tuple[Tile, ...]:
    return tuple(tile for meld in melds for tile in meld.tiles)
