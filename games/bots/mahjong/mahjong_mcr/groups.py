"""The sets and pairs from which the expert builds winning hands.

Tiles here are `copies`: four bits for each kind, filled from the lowest, so that each bit is one tile.
"""

from dataclasses import dataclass

from games.rules.mahjong.common.counts import counts_of
from games.rules.mahjong.common.distance import EVERY_KIND, by_copies
from games.rules.mahjong.common.melds import Kind, Meld
from games.rules.mahjong.common.tiles import BAMBOOS, CHARACTERS, DOTS, DRAGONS, KINDS, WINDS, Tile, run_from

TYPES = [counts_of(kinds) for kinds in (CHARACTERS, DOTS, BAMBOOS, WINDS, DRAGONS)]


@dataclass(frozen=True, eq=False, slots=True)
class Group:
    tile: Tile
    """The lowest."""
    kinds: int
    each: int
    """How many of each kind: one in a chow, two in a pair and three in a pung."""
    copies: int
    digits: int
    """All four bits of each of its kinds."""
    blocking: int
    """The copies that, once used, leave too few for it."""
    family: int
    """The kinds of its suit, or the winds, or the dragons."""

    def beside(self, used: int) -> int:
        """The copies that it takes after those already `used`, none of which may be `blocking`."""
        return ((used & self.digits) << self.each | self.copies) & ~(used & self.digits)


def _group(tiles: tuple[Tile, ...], each: int) -> Group:
    kinds = counts_of(tiles)
    family = next(family for family in TYPES if family & kinds)
    return Group(tiles[0], kinds, each, kinds * (2**each - 1), kinds * 15, kinds << 4 - each, family)


CHOWS = {tile: _group(run_from(tile), 1) for tile in KINDS if run_from(tile)}
PAIRS = {tile: _group((tile,), 2) for tile in KINDS}
PUNGS = {tile: _group((tile,), 3) for tile in KINDS}


def group_of(meld: Meld) -> Group:
    return (CHOWS if meld.kind is Kind.CHOW else PUNGS)[meld.tile]


def copies(counts: int) -> int:
    held, paired, tripled = by_copies(counts)
    return held | paired << 1 | tripled << 2 | (counts >> 2 & EVERY_KIND) << 3


def kinds_in(tiles: int) -> int:
    """The kinds of these copies."""
    tiles |= tiles >> 2
    return (tiles | tiles >> 1) & EVERY_KIND


def counts_in(tiles: int) -> int:
    """These copies as counts."""
    return sum(tiles >> bit & EVERY_KIND for bit in range(4))
