"""What each rival is likely to hold, if their betting means what most players' does."""

from bisect import bisect
from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate
from math import prod

from games.bots.betting.holdem.chart import PLACES
from games.bots.betting.holdem.masks import HOLDINGS, mask, outs, strength
from games.bots.betting.holdem.spot import Play, Spot
from games.rules.betting.holdem.state import BOARD

Range = dict[int, float]
"""A weight for each holding."""
Bands = Sequence[tuple[float, float]]
"""How often each slice of a range makes a play: the share at which it ends, from the top, and a factor."""

PLAYS_READ = 6
"""Of each rival after the flop. With the run-outs, this bounds the expert's work."""

_OPENING = (0.39, 0.65, 0.58, 0.36, 0.27, 0.22, 0.19, 0.17, 0.15)
"""The share of hands worth a first raise, by the number of players behind."""
_USUAL_OPENING = (0.23, 0.29, 0.28, 0.22, 0.19, 0.17, 0.16, 0.15, 0.14)
"""The same for a rival. Most raise fewer hands than they could, and take less notice of position."""
_HEADS_UP_OPENING = 0.85
_FEWEST_RAISING = 0.031
"""Jacks or better, and ace-king."""
_LIGHT_BETS = {3: 1.45, 4: 1.3, 5: 1.15}
"""By the board's size: bluffs and thin bets, as a multiple of the share that would make a call break even."""
_VALUE_IN_A_CROWD, _LIGHT_IN_A_CROWD = 0.8, 0.7
"""What each further player in the hand leaves of the bets for value, and of the light ones."""
_WILD, _WILD_HEADS_UP = 0.02, 0.06
"""The chance that a rival is playing this hand with no regard to their cards."""
_WILD_PLAYS = {"raise": 0.85, "call": 0.3, "check": 0.15}


def raising_share(spot: Spot, seat: int, size: float, over: float | None) -> float:
    """The share of all hands that raise before the flop, `over` the share that the last raise stood for."""
    behind = spot.behind(seat)
    if over is not None:
        share = 0.25 * over
    elif len(spot.order) == 2:
        share = _HEADS_UP_OPENING if behind else _OPENING[0]
    else:
        share = (_OPENING if seat == spot.seat else _USUAL_OPENING)[behind]
    return max(share * min(1, 2 / size) ** 0.55, _FEWEST_RAISING)


def raised_shares(spot: Spot) -> list[float]:
    """What each raise before the flop stood for."""
    shares: list[float] = []
    for play in spot.plays:
        if play.kind == "raise" and not play.board_size:
            shares.append(raising_share(spot, play.seat, play.size, shares[-1] if shares else None))
    return shares


def read(spot: Spot, rival: int) -> Range:
    plays = [play for play in spot.plays if play.seat == rival]
    weights = dict.fromkeys(PLACES, 1.0)
    if early := [play for play in plays if not play.board_size]:
        weights = _narrow(weights, list(PLACES), _before_the_flop(early[-1], raised_shares(spot)))
    for play in plays[len(early) :][-PLAYS_READ:]:
        weights = _narrow(weights, _by_promise(mask(spot.shared[: play.board_size])), _after_the_flop(play))
    # A weight is how likely a sound player is to have played so. The odder the betting, the more this counts.
    wild = _WILD_HEADS_UP if len(spot.order) == 2 else _WILD
    wild *= prod(_WILD_PLAYS[play.kind] for play in plays)
    return {holding: weight + wild for holding, weight in weights.items()}


def calling(spot: Spot, weights: Range, size: float) -> Range:
    """The part of a range that would not fold to a raise of this size."""
    kept = (0.8 if spot.raises else 1) / (1 + size)
    return _narrow(weights, _by_promise(spot.board), [(kept, 1), (1, 0.1 * kept)])


def _before_the_flop(play: Play, shares: list[float]) -> Bands:
    if play.kind == "raise":
        share = shares[play.raises]
        return [(share, 1), (min(2.5 * share, 1), 0.2), (1, 0.15 * share)]
    if not play.raises:
        return [(0.15, 0.3), (0.6, 1), (1, 1 if play.kind == "check" else 0.5)]
    share = shares[play.raises - 1]
    return [(0.2 * share, 0.35), (0.8 * share**0.7, 1), (1, 0.25 * share)]


def _after_the_flop(play: Play) -> Bands:
    if play.kind == "check":
        return [(0.3, 0.45 if play.board_size == 3 else 0.32), (1, 1)]
    if play.kind == "call":
        kept = 1 / (1 + play.size)
        return [(0.1 * kept, 0.6), (kept, 1), (1, 0.2 * kept)]
    crowd = play.players - 2
    value = (0.25 if play.raises else 0.48) / (1 + 0.6 * play.size) * _VALUE_IN_A_CROWD**crowd
    size = min(max(play.size, 0.4), 1.2)
    light = _LIGHT_BETS[play.board_size] * (0.7 if play.raises else 1) * size / (1 + 2 * size)
    light *= _LIGHT_IN_A_CROWD**crowd
    return [(value, 1), (1, value / (1 - value) * light / (1 - light))]


def _narrow(weights: Range, best_first: Sequence[int], bands: Bands) -> Range:
    before = [weights[holding] for holding in best_first]
    running = list(accumulate(before))
    after: list[float] = []
    for share, factor in bands:
        after += [weight * factor for weight in before[len(after) : bisect(running, share * running[-1])]]
    return dict(zip(best_first, after, strict=True))


@lru_cache(maxsize=64)
def _by_promise(board: int) -> list[int]:
    """The holdings that a board leaves, best first, by the hand that they make now or are drawing to."""
    made = {holding: strength(holding | board) for holding in HOLDINGS if not holding & board}
    rising = sorted(made, key=made.__getitem__)
    if to_come := BOARD - board.bit_count():
        per_out, count = (0.04, 0.055)[to_come - 1], len(rising)
        promise = {
            holding: place + (count - place) * per_out * outs(holding, board)
            for place, holding in enumerate(rising)
        }
        rising.sort(key=promise.__getitem__)
    return rising[::-1]
