"""Count the improving tiles (进张) that each discard leaves, for the puzzles and their generator."""

from collections.abc import Sequence

from games.puzzles.contract import Discard
from games.rules.mahjong.common.counts import counts_of
from games.rules.mahjong.common.distance import Ruler, seven_pairs, thirteen_orphans, tiles_in
from games.rules.mahjong.common.tiles import Tile, in_order

EVERY_SHAPE = Ruler(seven_pairs, thirteen_orphans)


def ranked(hand: Sequence[Tile], pool: Sequence[Tile], ruler: Ruler = EVERY_SHAPE) -> list[Discard]:
    """Nearest to ready first, and then by the improving tiles that are in neither the hand nor the pool."""
    counts, seen, found = counts_of(hand), [*hand, *pool], []
    for tile in dict.fromkeys(in_order(hand)):
        distance, kinds = ruler.helping(counts - counts_of([tile]), 4)
        improving = {kind: 4 - seen.count(kind) for kind in tiles_in(kinds)}
        found.append(Discard(tile, distance, improving, sum(improving.values())))
    return sorted(found, key=merit)


def merit(discard: Discard) -> tuple[int, int]:
    """Lower is better."""
    return discard.distance, -discard.total


def best_of(discards: Sequence[Discard]) -> list[Tile]:
    """Of a ranked list: all that tie for first."""
    return [each.tile for each in discards if merit(each) == merit(discards[0])]
