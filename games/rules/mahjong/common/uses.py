"""How many of a hand's tiles can go towards sets and a pair, suit by suit.

A suit's *uses* are one number. It has a bit for each way in which so many of its tiles fit into so many sets
and pairs, finished or not. Adding a group to every way is then a shift, and a choice of groups is an `or`.
"""

from functools import lru_cache

_TILE, _PAIR, _SET = 32, 10, 1
"""How far each moves a bit. The gaps hold the sum of two suits before it is trimmed."""
_GOALS = [pair * _PAIR + sets * _SET for pair in (0, 1) for sets in range(5)]
_NO_TILES = sum(1 << goal for goal in _GOALS)
_ANY_TILES = sum(1 << tiles * _TILE for tiles in range(15))
_POSSIBLE = _NO_TILES * _ANY_TILES

Shares = tuple[int, int, int, int, int]
"""The most tiles that a hand can use, and each suit's ways that are part of using so many."""


@lru_cache(maxsize=32768)
def of_suit(counts: int) -> int:
    if not counts:
        return _NO_TILES
    if not (lowest := counts & 15):
        return of_suit(counts >> 4)
    rest = of_suit(counts - 1)
    uses = rest | rest << _TILE + _SET | rest << _TILE + _PAIR
    if lowest >= 2:
        rest = of_suit(counts - 2)
        uses |= rest << 2 * _TILE + _SET | rest << 2 * _TILE + _PAIR
    if lowest >= 3:
        uses |= of_suit(counts - 3) << 3 * _TILE + _SET
    if counts & 0xF0:
        uses |= of_suit(counts - 0x11) << 2 * _TILE + _SET
    if counts & 0xF00:
        uses |= of_suit(counts - 0x101) << 2 * _TILE + _SET
        if counts & 0xF0:
            uses |= of_suit(counts - 0x111) << 3 * _TILE + _SET
    return uses & _POSSIBLE


@lru_cache(maxsize=8192)
def of_honours(counts: int) -> int:
    """As a suit whose numbers lie too far apart for a chow."""
    return of_suit(int("00".join(sorted(f"{counts:x}")), 16))


@lru_cache(maxsize=8192)
def shares(sets: int, characters: int, dots: int, bamboos: int, honours: int) -> Shares:
    """From each suit's uses, when the goal is this many sets and a pair."""
    front, back = _joined(characters, dots), _joined(bamboos, honours)
    most = _most(_joined(front, back), sets * _SET + _PAIR)
    return (
        most,
        _share(sets, most, characters, _joined(dots, back)),
        _share(sets, most, dots, _joined(characters, back)),
        _share(sets, most, bamboos, _joined(front, honours)),
        _share(sets, most, honours, _joined(front, bamboos)),
    )


@lru_cache(maxsize=16384)
def helping(counts: int, share: int, honours: bool) -> int:
    """One of each kind with which the suit would do better than its share."""
    uses, better = of_honours if honours else of_suit, share << _TILE
    return sum(1 << at for at in range(0, 28 if honours else 36, 4) if uses(counts + (1 << at)) & better)


@lru_cache(maxsize=16384)
def spare(counts: int, share: int, honours: bool) -> int:
    """One of each kind without which the suit would still do its share."""
    uses = of_honours if honours else of_suit
    return sum(1 << at for at in range(0, 36, 4) if counts >> at & 15 and uses(counts - (1 << at)) & share)


def _most(uses: int, goal: int) -> int:
    return (uses >> goal & _ANY_TILES).bit_length() // _TILE


@lru_cache(maxsize=8192)
def _joined(first: int, second: int) -> int:
    uses = 0
    for goal in _GOALS:
        uses |= second << _most(first, goal) * _TILE + goal
    # Using fewer tiles is always possible.
    for tiles in (1, 2, 4, 8):
        uses |= uses >> tiles * _TILE
    return uses & _POSSIBLE


@lru_cache(maxsize=8192)
def _share(sets: int, most: int, own: int, others: int) -> int:
    whole = sets * _SET + _PAIR
    return sum(
        1 << _most(own, goal) * _TILE + goal
        for goal in _GOALS
        if goal % _PAIR <= sets and _most(own, goal) + _most(others, whole - goal) == most
    )
