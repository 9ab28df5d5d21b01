"""A hand as one number, a hexadecimal digit for each kind, so that its shape can be looked up in a table."""

from collections.abc import Iterable

from games.rules.mahjong.common.tiles import BAMBOOS, CHARACTERS, DOTS, FLOWERS, HONOURS, KINDS, Tile

ONE = {tile: 16**place for place, tile in enumerate(KINDS + FLOWERS)}
"""What a tile adds to the number."""
KIND_OF = {ONE[tile]: tile for tile in KINDS}
ONE_OF_EACH = sum(ONE.values())
_SUIT_BITS = 4 * len(CHARACTERS)
_SUIT = 2**_SUIT_BITS - 1


def counts_of(tiles: Iterable[Tile]) -> int:
    return sum(map(ONE.__getitem__, tiles))


def _whole_suits(kinds: int, *, chows: bool) -> dict[int, int]:
    """Every way for one suit to be up to four sets and perhaps a pair, with how many pairs that is."""
    ones = [16**place for place in range(kinds)]
    sets = [3 * one for one in ones] + ([0x111 * one for one in ones[:-2]] if chows else [])
    shapes = {0}
    for _set in range(4):
        shapes |= {shape + each for shape in shapes for each in sets}
    return dict.fromkeys(shapes, 0) | {shape + 2 * one: 1 for shape in shapes for one in ones}


_NUMBERED = _whole_suits(len(CHARACTERS), chows=True)
_UNNUMBERED = _whole_suits(len(HONOURS), chows=False)
_SUITS = [
    (whole, [(tile, 16**place) for place, tile in enumerate(tiles)])
    for tiles, whole in (
        (CHARACTERS, _NUMBERED),
        (DOTS, _NUMBERED),
        (BAMBOOS, _NUMBERED),
        (HONOURS, _UNNUMBERED),
    )
]
_BROKEN = 2
"""In place of the pairs of a suit that is not whole: more than a hand has room for."""


def is_sets(counts: int) -> bool:
    return not any(_split(counts)[1])


def is_sets_and_pair(counts: int) -> bool:
    return sum(_split(counts)[1]) == 1


def completing(counts: int) -> list[Tile]:
    """The kinds that would make sets and a pair of these tiles."""
    suits, pairs = _split(counts)
    if pairs.count(_BROKEN) > 1:
        return []
    found, total = [], sum(pairs)
    for suit, own, (whole, ones) in zip(suits, pairs, _SUITS, strict=True):
        if suit and (wanted := 1 - (total - own)) >= 0:
            found += [tile for tile, one in ones if whole.get(suit + one) == wanted]
    return found


def _split(counts: int) -> tuple[tuple[int, ...], tuple[int, ...]]:
    """Each suit's counts, and the pairs that each holds."""
    characters, dots = counts & _SUIT, counts >> _SUIT_BITS & _SUIT
    bamboos, honours = counts >> 2 * _SUIT_BITS & _SUIT, counts >> 3 * _SUIT_BITS
    return (characters, dots, bamboos, honours), (
        _NUMBERED.get(characters, _BROKEN),
        _NUMBERED.get(dots, _BROKEN),
        _NUMBERED.get(bamboos, _BROKEN),
        _UNNUMBERED.get(honours, _BROKEN),
    )
