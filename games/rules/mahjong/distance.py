"""How many tiles a hand is from winning."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache

from games.rules.mahjong.tiles import Tile

Shape = tuple[int, int, int]
"""Whole sets, two-tile starts of sets, and the pair (0 or 1)."""


def distance(concealed: Sequence[Tile]) -> int:
    """Exchanges needed to be ready (向听), by sets and a pair or by seven pairs: 0 is ready, -1 has won."""
    copies = Counter(concealed)
    shapes: set[Shape] = {(0, 0, 0)}
    for suit in {tile[1] for tile in copies}:
        counts = tuple(copies[f"{number}{suit}"] for number in range(1, 10))
        shapes = {
            (sets + more_sets, starts + more_starts, pair + more_pair)
            for sets, starts, pair in shapes
            for more_sets, more_starts, more_pair in _shapes(counts, suit != "z")
            if pair + more_pair <= 1
        }
    needed = len(concealed) // 3
    best = min(2 * (needed - sets) - min(starts, needed - sets) - pair for sets, starts, pair in shapes)
    if needed == 4:
        return min(best, 6 - sum(count // 2 for count in copies.values()))
    return best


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
