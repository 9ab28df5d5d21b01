"""The knitted shapes, made of 147, 258 and 369 in three different suits."""

from collections.abc import Iterator, Sequence
from itertools import permutations

from games.rules.mahjong.common.counts import completing, counts_of
from games.rules.mahjong.common.readings import Place, Reading, Win, place_in
from games.rules.mahjong.common.shapes import arrangements
from games.rules.mahjong.common.tiles import HONOURS, Tile, parse, without

STRAIGHTS = [frozenset(parse(f"147{low} 258{middle} 369{high}")) for low, middle, high in permutations("mps")]
"""组合龙: nine tiles that stand for three sets."""
SCATTERS = [straight.union(HONOURS) for straight in STRAIGHTS]
"""全不靠: any fourteen of these sixteen, one of each."""


def is_near(tiles: Sequence[Tile]) -> bool:
    """A quick test that every hand passes that waits on a knitted shape, or would after a discard."""
    kinds = set(tiles)
    return any(len(kinds & each) >= 8 for each in STRAIGHTS) or len(kinds) >= 13


def waits(standing: Sequence[Tile]) -> set[Tile]:
    """By shape alone: a fifth copy may be among them."""
    kinds, found = set(standing), set[Tile]()
    for straight, scatter in zip(STRAIGHTS, SCATTERS, strict=True):
        if len(kinds) == 13 and kinds <= scatter:
            found |= scatter - kinds
        if len(missing := straight - kinds) <= 1:
            rest = without(standing, *(straight - missing))
            if not missing:
                found.update(completing(counts_of(rest)))
            elif any(arrangements(rest)):
                found |= missing
    return found


def readings(win: Win) -> Iterator[Reading]:
    """A straight's has one set. A scatter's has none, and its winning tile stands in for the pair."""
    hand = (*win.concealed, win.tile)
    for straight, scatter in zip(STRAIGHTS, SCATTERS, strict=True):
        if len(set(hand)) == 14 and scatter.issuperset(hand):
            yield Reading(win, (), win.tile, Place.SIDE)
        for sets, pair in arrangements(without(hand, *straight)) if straight.issubset(hand) else ():
            places = [place_in(win.tile, each) for each in sets if win.tile in each.tiles]
            places += [Place.PAIR] * (pair == win.tile) + [Place.SIDE] * (win.tile in straight)
            yield from (Reading(win, win.melds + sets, pair, place) for place in places)
