"""Improve the Dou Dizhu expert's weights by natural policy gradient, and print them.

Each round plays hands in which the expert picks moves at random, the better-judged more often, and then moves
the weights towards the traits of the picks that did better than a critic who sees all hands had expected.
"""

import argparse
import json
import math
import random
from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np

from bench.suites.bots import rlcard_doudizhu
from games.bots.climbing.doudizhu import expert, normal
from games.bots.climbing.doudizhu.judgement import Judgement
from games.bots.climbing.doudizhu.plans import burden, plan
from games.bots.climbing.doudizhu.position import Move, Position
from games.bots.climbing.doudizhu.weights import WEIGHTS
from games.rules.climbing.common.ranks import SUITED, ranks_of, without
from games.rules.climbing.doudizhu.dealing import DECK, HAND_SIZE, KITTY_SIZE, SHORT_DECK

Array = np.ndarray[Any, Any]
Player = Callable[[Position], Move]

TEMPERATURE = 0.25
TRACE = 0.85
"""How much of a later surprise is put down to a pick."""
DAMPING = 0.002
COLUMNS = {name: column for column, name in enumerate(WEIGHTS)}
TABLES: list[tuple[int, bool, Player | None]] = [
    (3, False, rlcard_doudizhu.move),
    *[(3, False, normal.move)] * 3,
    *[(3, False, None)] * 3,
    (3, True, None),
    (2, False, None),
]
"""Seats, whether a rank is wild, and the opponent; None is the expert itself."""


class Pick(NamedTuple):
    is_landlord: bool
    outlook: list[float]
    """What the critic sees."""
    departure: Array
    """The pick's traits, less those of the average pick."""


def explore(position: Position, rng: random.Random) -> tuple[Move, Array | None]:
    if not position.plays:
        return None, None
    judgement = Judgement(position)
    moves = judgement.moves()
    if (sure := expert.sure_win(judgement, moves)) or len(moves) == 1:
        return sure or moves[0], None
    traits = np.zeros((len(moves), len(COLUMNS)))
    for row, move in zip(traits, moves, strict=True):
        found = judgement.traits(move)
        row[[COLUMNS[name] for name in found]] = list(found.values())
    worths = traits @ list(WEIGHTS.values())
    chances = np.exp((worths - worths.max()) / TEMPERATURE)
    [place] = rng.choices(range(len(moves)), chances.tolist())
    return moves[place], traits[place] - chances @ traits / chances.sum()


def outlook(hands: list[str], position: Position) -> list[float]:
    seen = [1.0, len(hands) == 2, bool(position.wild), position.last is None]
    for seat in (0, 1, len(hands) - 1):
        load, few = burden(hands[seat], position.wild), 1 / len(plan(hands[seat], position.wild))
        leads, moves = seat == position.leader, seat == position.seat
        seen += [
            load,
            math.tanh(load / 2),
            few,
            len(hands[seat]) / 17,
            leads,
            moves,
            leads * few,
            moves * few,
        ]
    return [*seen, min(burden(hand, position.wild) for hand in hands[1:])]


def play(table: int, rng: random.Random) -> tuple[list[Pick], bool]:
    """The expert's picks in one hand, and whether the landlord, in seat 0, won."""
    seats, has_wilds, opponent = TABLES[table]
    deck = [card[0] for card in (DECK if seats == 3 else SHORT_DECK)]
    rng.shuffle(deck)
    kitty, wild = ranks_of(deck[:KITTY_SIZE]), rng.choice(SUITED) if has_wilds else None
    hands = [ranks_of(deck[KITTY_SIZE + HAND_SIZE * seat :][:HAND_SIZE]) for seat in range(seats)]
    hands[0], unplayed = ranks_of(hands[0] + kitty), ranks_of(deck)
    handicaps = (0, 0, 0) if seats == 3 else (0, rng.randrange(3))
    as_landlord, picks, last, leader, seat = rng.random() < 0.5, [], None, 0, 0
    while True:
        last = None if seat == leader else last
        counts, unseen = tuple(map(len, hands)), without(unplayed, hands[seat])
        position = Position(seat, 0, hands[seat], wild, counts, handicaps, unseen, kitty, False, last, leader)
        move, departure = (
            (opponent(position), None) if opponent and (seat == 0) != as_landlord else explore(position, rng)
        )
        if departure is not None:
            side = [
                float(each is opponent) * (as_landlord - 0.5) for each in (rlcard_doudizhu.move, normal.move)
            ]
            picks.append(Pick(seat == 0, outlook(hands, position) + side, departure))
        if move:
            if position.goes_out(move):
                return picks, seat == 0
            hands[seat], unplayed = without(hands[seat], move.cards), without(unplayed, move.cards)
            last, leader = move, seat
        seat = (seat + 1) % seats


def logistic_slopes(outlooks: Array, results: Array) -> Array:
    """Logistic regression by Newton's method, with a pull towards 0."""
    slopes, chances = np.zeros(outlooks.shape[1]), np.full(len(results), 0.5)
    for _ in range(5):
        curvature = (outlooks.T * chances * (1 - chances)) @ outlooks + np.eye(len(slopes))
        slopes += np.linalg.solve(curvature, outlooks.T @ (results - chances) - slopes)
        chances = 1 / (1 + np.exp(-outlooks @ slopes))
    return slopes


def gradient(hands: list[tuple[list[Pick], bool]]) -> Array:
    picks = [pick for each, _ in hands for pick in each]
    results = np.array([won for each, won in hands for _ in each], float)
    outlooks = np.array([pick.outlook for pick in picks], float)
    expected = (1 / (1 + np.exp(-outlooks @ logistic_slopes(outlooks, results)))).tolist()
    gains = []
    for each, won in reversed(hands):
        later, gain = float(won), 0.0
        for pick in reversed(each):
            now = expected.pop()
            gain, later = later - now + TRACE * gain, now
            gains.append(gain if pick.is_landlord else -gain)
    departures = np.array([pick.departure for pick in picks])
    fisher = departures.T @ departures / len(picks) + DAMPING * np.eye(len(COLUMNS))
    return np.linalg.solve(fisher, departures.T @ gains[::-1] / len(picks))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=20)
    parser.add_argument("--hands", type=int, default=900, help="in each round")
    parser.add_argument("--step", type=float, default=3)
    parser.add_argument("--seed", default="tuning")
    options = parser.parse_args()
    rng = random.Random(options.seed)
    for _ in range(options.rounds):
        hands = [play(number % len(TABLES), rng) for number in range(options.hands)]
        for name, slope in zip(COLUMNS, gradient(hands), strict=True):
            WEIGHTS[name] += options.step * float(slope)
        print(json.dumps({name: round(weight, 2) for name, weight in WEIGHTS.items()}), flush=True)


if __name__ == "__main__":
    main()
