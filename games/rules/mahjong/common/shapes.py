"""Winning shapes, and the tiles that a hand waits on."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from games.rules.mahjong.common.counts import (
    KIND_OF,
    ONE,
    ONE_OF_EACH,
    completing,
    counts_of,
    is_sets,
    is_sets_and_pair,
)
from games.rules.mahjong.common.melds import Kind, Meld
from games.rules.mahjong.common.tiles import ORPHANS, Tile, in_order, run_from, without

_NOT_TWO = ~(2 * ONE_OF_EACH)
_NOT_ORPHANS = ~(15 * counts_of(ORPHANS))


class Arrangement(NamedTuple):
    sets: tuple[Meld, ...]
    pair: Tile


def arrangements(tiles: Sequence[Tile]) -> Iterator[Arrangement]:
    """Every way to read concealed tiles as sets and one pair."""
    ordered = in_order(tiles)
    counts = counts_of(ordered)
    for tile in dict.fromkeys(ordered):
        if ordered.count(tile) >= 2 and is_sets(counts - 2 * ONE[tile]):
            for sets in _as_sets(without(ordered, tile, tile)):
                yield Arrangement(sets, tile)


@lru_cache(maxsize=4096)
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
    return len(tiles) == 14 and _all_paired(counts_of(tiles), distinct_pairs)


def _all_paired(counts: int, distinct_pairs: bool) -> bool:
    """Four alike are two pairs, unless the pairs must be distinct."""
    return not counts & (_NOT_TWO if distinct_pairs else ONE_OF_EACH)


def is_thirteen_orphans(tiles: Sequence[Tile]) -> bool:
    return len(tiles) == 14 and ORPHANS.issuperset(tiles) and ORPHANS.issubset(tiles)


def is_complete(tiles: Sequence[Tile], distinct_pairs: bool = False) -> bool:
    counts = counts_of(tiles)
    seven_pairs = len(tiles) == 14 and _all_paired(counts, distinct_pairs)
    return seven_pairs or is_sets_and_pair(counts) or is_thirteen_orphans(tiles)


def waits(
    concealed: Sequence[Tile], melded: Sequence[Tile] = (), distinct_pairs: bool = False
) -> tuple[Tile, ...]:
    """The kinds that complete a hand (听). A fifth copy is no wait."""
    return _waits(counts_of(concealed), len(concealed), melded, distinct_pairs)


remembered_waits = lru_cache(maxsize=4096)(waits)
"""For the hands at a table, which stay the same over several moves. A bot's search would only flush it."""


@lru_cache(maxsize=2048)
def ready_discards(
    concealed: tuple[Tile, ...], melded: tuple[Tile, ...], distinct_pairs: bool
) -> tuple[tuple[Tile, tuple[Tile, ...]], ...]:
    """Each discard that leaves the hand ready, with its waits."""
    counts, size = counts_of(concealed), len(concealed) - 1
    return tuple(
        (tile, found)
        for tile in dict.fromkeys(concealed)
        if (found := _waits(counts - ONE[tile], size, melded, distinct_pairs))
    )


def _waits(counts: int, size: int, melded: Sequence[Tile], distinct_pairs: bool) -> tuple[Tile, ...]:
    found = completing(counts)
    if size == 13:
        unpaired = counts & ONE_OF_EACH
        if unpaired in KIND_OF and _all_paired(counts + unpaired, distinct_pairs):
            found.append(KIND_OF[unpaired])
        if not counts & _NOT_ORPHANS:
            missing = [tile for tile in ORPHANS if not counts & 15 * ONE[tile]]
            if len(missing) <= 1:
                found += missing or ORPHANS
    if not found:
        return ()
    return in_order({tile for tile in found if counts // ONE[tile] % 16 + melded.count(tile) < 4})
