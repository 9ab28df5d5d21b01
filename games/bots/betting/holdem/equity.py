"""The share of the pot that a hand wins at a showdown, estimated by dealing the board out."""

from bisect import bisect
from collections.abc import Sequence
from itertools import accumulate

from games.bots.betting.holdem.masks import BITS, strength
from games.bots.betting.holdem.ranges import Range
from games.bots.betting.holdem.spot import Spot
from games.rules.betting.holdem.state import BOARD


def equity(spot: Spot, ranges: Sequence[Range], run_outs: int) -> float:
    """Rivals are dealt independently, so two may hold one card: a small error for a fixed amount of work."""
    dice, hole = spot.dice(), spot.hole
    unseen = [bit for bit in BITS.values() if not bit & (hole | spot.board)]
    dealt = [_spread(weights, hole | spot.board, run_outs) for weights in ranges]
    for holdings in dealt[1:]:
        dice.shuffle(holdings)
    won = 0.0
    for rivals in zip(*dealt, strict=True):
        board, held = spot.board, 0
        for holding in rivals:
            held |= holding
        while board.bit_count() < BOARD:
            board |= unseen[int(dice.random() * len(unseen))] & ~held
        own, others = strength(hole | board), [strength(holding | board) for holding in rivals]
        if own >= max(others):
            won += 1 / (1 + others.count(own))
    return won / run_outs


def _spread(weights: Range, seen: int, count: int) -> list[int]:
    """Holdings at even steps through a range, which stand for it better than random ones would."""
    possible = [holding for holding in weights if not holding & seen]
    running = list(accumulate(map(weights.__getitem__, possible)))
    step = running[-1] / count
    return [possible[bisect(running, (place + 0.5) * step)] for place in range(count)]
