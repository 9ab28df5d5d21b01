"""Make Dou Dizhu endgames: deal two short hands, and keep those that just one lead wins."""

from random import Random
from typing import NamedTuple

from games.puzzles import book
from games.puzzles.doudizhu.solver import OutOfBudget, Position, Solver, plays
from games.puzzles.making import Made
from games.rules.climbing.common.ranks import ranks_of
from games.rules.climbing.doudizhu.dealing import SHORT_DECK


class _Level(NamedTuple):
    cards: range
    leads: int
    """The fewest to choose from."""
    surprise: tuple[float, float]


_LEVELS = {
    1: _Level(range(5, 7), 5, (2.5, 4.5)),
    2: _Level(range(6, 9), 7, (4.5, 6.5)),
    3: _Level(range(8, 11), 9, (6.5, 8.5)),
    4: _Level(range(9, 12), 10, (8.5, 11)),
    5: _Level(range(10, 14), 12, (11, 30)),
}
_MOST_NODES = 24
_BUDGET = 20_000
_CLUMPING = 0.3


def make(random: Random, level: int) -> Made | None:
    wanted, deck = _LEVELS[level], [card[0] for card in random.sample(SHORT_DECK, len(SHORT_DECK))]
    own = _draw(random, deck, random.choice(wanted.cards))
    other = _draw(random, deck, random.randint(max(3, len(own) - 5), min(len(own), 10)))
    if len(plays(own)) < wanted.leads:
        return None
    start, solver = Position(own, other), Solver(_BUDGET)
    try:
        leads = (move for move, _after in solver.winning(start))
        if not (lead := next(leads, None)) or (level > 1 and lead == _usual_lead(own)) or next(leads, None):
            return None
        built = book.build(start, solver.judge, _MOST_NODES)
    except OutOfBudget:
        return None
    if not built:
        return None
    surprise, moves = book.surprise(built[0]), len([*book.main_line(built[0])])
    if moves < 3 or not wanted.surprise[0] <= surprise < wanted.surprise[1]:
        return None
    return Made(level, moves, f"{own}/{other}", book.written(built[0]), surprise, _order_of(own, other))


def prove(position: str, moves: int) -> str | None:
    own, other = position.split("/")
    start, solver = Position(own, other), Solver()
    built = solver.wins(start) and book.build(start, solver.judge, _MOST_NODES)
    return book.written(built[0]) if built else None


def _draw(random: Random, deck: list[str], size: int) -> str:
    """What is left of a real hand has more pairs and trios than a fair draw has."""
    hand = [deck.pop()]
    while len(hand) < size:
        is_alike = hand[-1] in deck and random.random() < _CLUMPING
        hand.append(deck.pop(deck.index(hand[-1]) if is_alike else -1))
    return ranks_of(hand)


def _usual_lead(hand: str) -> str:
    """What anybody would try first: the longest play of the lowest card."""
    return next(cards for cards, _reading, _kept in plays(hand) if hand[0] in cards)


def _order_of(own: str, other: str) -> tuple[tuple[int, int], ...]:
    """Deals that differ only by the gaps between their ranks are one puzzle."""
    return tuple((own.count(rank), other.count(rank)) for rank in dict.fromkeys(ranks_of(own + other)))
