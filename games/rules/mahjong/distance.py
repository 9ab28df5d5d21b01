"""How many tiles a hand is from winning."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache

from games.rules.mahjong.tiles import Tile, number

Shape = tuple[int, int, int]
"""Whole sets, two-tile starts of sets, and the pair (0 or 1)."""


def distance(concealed: Sequence[Tile], distinct_pairs: bool = False, *, missing: int = 0) -> int:
    """Exchanges needed to be ready (向听), by sets and a pair or by seven pairs: 0 is ready, -1 has won.

    The hand is measured as if it held `missing` more tiles, all useless.
    """
    counts = {suit: [0] * 9 for suit in "mpsz"}
    for tile in concealed:
        counts[tile[1]][number(tile) - 1] += 1
    needed = (len(concealed) + missing) // 3
    best = _joined(needed, *(_shapes(tuple(each), suit != "z") for suit, each in counts.items()))
    if needed < 4:
        return best
    copies = Counter(concealed).values()
    return min(best, 6 - sum(count >= 2 if distinct_pairs else count // 2 for count in copies))


@lru_cache(maxsize=32768)
def _joined(needed: int, *suits: tuple[Shape, ...]) -> int:
    shapes: set[Shape] = {(0, 0, 0)}
    for suit in suits:
        shapes = {
            (sets + more_sets, starts + more_starts, pair + more_pair)
            for sets, starts, pair in shapes
            for more_sets, more_starts, more_pair in suit
            if pair + more_pair <= 1
        }
    return min(2 * (needed - sets) - min(starts, needed - sets) - pair for sets, starts, pair in shapes)


_GROUPS: tuple[tuple[tuple[int, ...], Shape], ...] = (
    ((1,), (0, 0, 0)),
    ((2,), (0, 0, 1)),
    ((2,), (0, 1, 0)),
    ((3,), (1, 0, 0)),
    ((1, 1), (0, 1, 0)),
    ((1, 0, 1), (0, 1, 0)),
    ((1, 1, 1), (1, 0, 0)),
)


@lru_cache(maxsize=32768)
def _shapes(counts: tuple[int, ...], runs: bool) -> tuple[Shape, ...]:
    """The best ways to group one suit, given its count of each number."""
    if not any(counts):
        return ((0, 0, 0),)
    if not counts[0]:
        return _shapes(counts[1:], runs)
    most_starts: dict[tuple[int, int], int] = {}
    for group, (sets, starts, pair) in _GROUPS:
        rest = tuple(count - used for count, used in zip(counts, group, strict=False))
        if len(rest) < len(group) or min(rest) < 0 or (len(group) > 1 and not runs):
            continue
        for more_sets, more_starts, more_pair in _shapes(rest + counts[len(group) :], runs):
            if pair + more_pair <= 1:
                key = (sets + more_sets, pair + more_pair)
                most_starts[key] = max(most_starts.get(key, 0), starts + more_starts)
    return tuple((sets, starts, pair) for (sets, pair), starts in most_starts.items())
