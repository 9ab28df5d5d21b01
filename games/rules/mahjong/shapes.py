"""Winning shapes, and the tiles that a hand waits on."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from games.rules.mahjong.melds import Kind, Meld
from games.rules.mahjong.tiles import KINDS, ORPHANS, Tile, in_order, run_from, within, without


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


def is_seven_pairs(tiles: Sequence[Tile], distinct_pairs: bool = False) -> bool:
    """Four alike are two pairs, unless the pairs must be distinct."""
    allowed = {2} if distinct_pairs else {2, 4}
    return len(tiles) == 14 and allowed.issuperset(Counter(tiles).values())


def is_thirteen_orphans(tiles: Sequence[Tile]) -> bool:
    return len(tiles) == 14 and set(tiles) == ORPHANS


def is_complete(tiles: Sequence[Tile], distinct_pairs: bool = False) -> bool:
    return is_thirteen_orphans(tiles) or is_seven_pairs(tiles, distinct_pairs) or any(arrangements(tiles))


def waits(
    concealed: Sequence[Tile], melded: Sequence[Tile] = (), distinct_pairs: bool = False
) -> tuple[Tile, ...]:
    """The kinds that complete a hand (听). A fifth copy is no wait."""
    completions = _completions(in_order(concealed), distinct_pairs)
    return tuple(tile for tile in completions if concealed.count(tile) + melded.count(tile) < 4)


@lru_cache(maxsize=16384)
def _completions(ordered: tuple[Tile, ...], distinct_pairs: bool) -> tuple[Tile, ...]:
    likely = _likely_waits(ordered)
    return tuple(tile for tile in KINDS if tile in likely and is_complete((*ordered, tile), distinct_pairs))


def _likely_waits(tiles: Sequence[Tile]) -> set[Tile]:
    """The few kinds that are worth trying."""
    likely = set(ORPHANS) if ORPHANS.issuperset(tiles) else set()
    unpaired = [tile for tile, copies in Counter(tiles).items() if copies % 2]
    if len(unpaired) == 1:
        likely.update(unpaired)
    # Only the suits of the pair and of the winning tile can hold anything but whole sets.
    uneven = [suit for suit, size in Counter(tile[1] for tile in tiles).items() if size % 3]
    if len(uneven) <= 2:
        likely.update(near for tile in tiles if tile[1] in uneven for near in within(1, tile))
    return likely
