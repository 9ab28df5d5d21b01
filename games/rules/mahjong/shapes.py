"""Winning shapes, and the tiles that a hand waits on."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from games.rules.mahjong.melds import Kind, Meld
from games.rules.mahjong.tiles import KINDS, ORPHANS, Tile, in_order, run_from, without


class Arrangement(NamedTuple):
    sets: tuple[Meld, ...]
    pair: Tile


def arrangements(tiles: Sequence[Tile]) -> Iterator[Arrangement]:
    """Every way to read concealed tiles as sets and one pair."""
    ordered = in_order(tiles)
    for tile, copies in Counter(ordered).items():
        if copies >= 2:
            for sets in _as_sets(without(ordered, tile, tile)):
                yield Arrangement(sets, tile)


@lru_cache(maxsize=16384)
def _as_sets(ordered: tuple[Tile, ...]) -> tuple[tuple[Meld, ...], ...]:
    if not ordered:
        return ((),)
    first = ordered[0]
    found: list[tuple[Meld, ...]] = []
    if ordered.count(first) >= 3:
        found += [(Meld(Kind.PUNG, first), *rest) for rest in _as_sets(ordered[3:])]
    run = run_from(first)
    if run and all(tile in ordered for tile in run):
        found += [(Meld(Kind.CHOW, first), *rest) for rest in _as_sets(without(ordered, *run))]
    return tuple(found)


def is_seven_pairs(tiles: Sequence[Tile]) -> bool:
    """Four alike are two pairs."""
    return len(tiles) == 14 and all(copies % 2 == 0 for copies in Counter(tiles).values())


def is_complete(tiles: Sequence[Tile]) -> bool:
    thirteen_orphans = len(tiles) == 14 and set(tiles) == ORPHANS
    return thirteen_orphans or is_seven_pairs(tiles) or any(arrangements(tiles))


def waits(concealed: Sequence[Tile], melded: Sequence[Tile] = ()) -> tuple[Tile, ...]:
    """The kinds that complete a hand (听). A fifth copy is no wait."""
    return tuple(
        tile for tile in _completions(in_order(concealed)) if concealed.count(tile) + melded.count(tile) < 4
    )


@lru_cache(maxsize=16384)
def _completions(ordered: tuple[Tile, ...]) -> tuple[Tile, ...]:
    # A winning tile matches or adjoins one in the hand, except in thirteen orphans.
    useful = set(ordered) | (ORPHANS if ORPHANS.issuperset(ordered) else set())
    useful |= {f"{int(tile[0]) + step}{tile[1]}" for tile in ordered if tile[1] != "z" for step in (-1, 1)}
    return tuple(tile for tile in KINDS if tile in useful and is_complete((*ordered, tile)))
