"""The tiles that a hand waits on, the knitted shapes included."""

from functools import lru_cache

from games.rules.mahjong.common import shapes
from games.rules.mahjong.common.tiles import Tile, in_order, without
from games.rules.mahjong.mahjong_mcr import knitted


@lru_cache(maxsize=4096)
def waits(standing: tuple[Tile, ...], melded: tuple[Tile, ...]) -> tuple[Tile, ...]:
    """A fifth copy is no wait."""
    found = shapes.waits(standing, melded)
    if not knitted.is_near(standing):
        return found
    return in_order(
        {*found, *(tile for tile in knitted.waits(standing) if (standing + melded).count(tile) < 4)}
    )


def ready_discards(concealed: tuple[Tile, ...], melded: tuple[Tile, ...]) -> dict[Tile, tuple[Tile, ...]]:
    if not knitted.is_near(concealed):
        return dict(shapes.ready_discards(concealed, melded, False))
    return {tile: found for tile in concealed if (found := waits(without(concealed, tile), melded))}
