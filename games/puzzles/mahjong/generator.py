"""Make mahjong discard puzzles from the turns of a sensibly played hand."""

from collections.abc import Iterator, Set
from itertools import groupby
from random import Random

from games.puzzles.contract import Discard
from games.puzzles.mahjong.counting import best_of, ranked
from games.puzzles.making import Made
from games.rules.mahjong.common.distance import Ruler
from games.rules.mahjong.common.tiles import HONOURS, KINDS, ORPHANS, Tile, in_order, parse, within

_SETS_AND_A_PAIR = Ruler()
_TURNS = 9
_MOST_RIGHT = 2


def make(random: Random, wanted: Set[int]) -> Made | None:
    for hand, pool in _turns(random):
        discards = ranked(hand, pool)
        if _is_fair(hand, pool, discards) and (level := _level(hand, discards)) and level in wanted:
            position, margin = f"{_written(hand)}/{_written(pool)}", _margin(discards)
            return Made(level, 1, position, prove(position, 1), -margin, in_order(hand))
    return None


def prove(position: str, moves: int) -> str:
    hand, pool = map(parse, position.split("/"))
    return " ".join(best_of(ranked(hand, pool)))


def _turns(random: Random) -> Iterator[tuple[list[Tile], list[Tile]]]:
    """The dealer's hand, with the drawn tile last, and the pool. Everybody discards their loneliest tile."""
    wall = list(KINDS * 4)
    random.shuffle(wall)
    hands, pool = [[wall.pop() for _ in range(13)] for _seat in range(4)], list[Tile]()
    for turn in range(_TURNS):
        for seat, hand in enumerate(hands):
            drawn = wall.pop()
            if seat == 0 and turn >= 3:
                yield [*in_order(hand), drawn], pool
            hand.append(drawn)
            pool.append(min(hand, key=lambda tile: _company(tile, hand)))
            hand.remove(pool[-1])


def _company(tile: Tile, hand: list[Tile]) -> tuple[int, bool, bool]:
    near = sum(hand.count(each) for reach in range(3) for each in within(reach, tile))
    return near, tile not in HONOURS, tile not in ORPHANS


def _is_fair(hand: list[Tile], pool: list[Tile], discards: list[Discard]) -> bool:
    """A real choice, whose answer rests neither on the pool nor on a special shape, with no kong or win."""
    best, distance = best_of(discards), discards[0].distance
    rivals = [each for each in discards if each.distance == distance and each.tile not in best]
    if distance > 2 or len(best) > _MOST_RIGHT or not rivals or len(discards) < 9:
        return False
    if any((tile in HONOURS and hand.count(tile) == 1) or hand.count(tile) == 4 for tile in hand):
        return False
    has_won = discards[0].tile in discards[0].improving and distance == 0
    return not has_won and best == best_of(ranked(hand, [])) == best_of(ranked(hand, pool, _SETS_AND_A_PAIR))


def _margin(discards: list[Discard]) -> float:
    """The share of the best count that the next best discard gives up."""
    return 1 - discards[len(best_of(discards))].total / discards[0].total


def _level(hand: list[Tile], discards: list[Discard]) -> int | None:
    """It rises as the hand gets further from ready, the choice closer, and the answer less lonely."""
    best, distance, margin = best_of(discards), discards[0].distance, _margin(discards)
    rivals = [each.tile for each in discards if each.distance == distance and each.tile not in best]
    is_loneliest = min(_company(tile, hand) for tile in best) <= min(_company(tile, hand) for tile in rivals)
    if distance == 0:
        return 1 if margin >= 0.3 else None
    if is_loneliest:
        return 2 if distance == 1 and margin >= 0.2 and len(rivals) >= 2 else None
    if distance == 1:
        return 3 if margin >= 0.2 else 4 if len(rivals) >= 3 else None
    return 5 if len(best) == 1 and len(rivals) >= 4 else None


def _written(tiles: list[Tile]) -> str:
    return "".join(
        "".join(tile[0] for tile in run) + suit for suit, run in groupby(tiles, key=lambda tile: tile[1])
    )
