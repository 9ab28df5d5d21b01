"""Make Dou Dizhu endgames: deal two short hands, and adjust them until just one lead wins."""

from bisect import bisect
from collections.abc import Set
from contextlib import suppress
from itertools import islice
from random import Random

from games.puzzles import book
from games.puzzles.doudizhu.solver import OutOfBudget, Position, Solver, plays
from games.puzzles.making import Made
from games.rules.climbing.common.ranks import HEIGHT, ranks_of
from games.rules.climbing.doudizhu.dealing import SHORT_DECK

_SURPRISES = (2.5, 4.5, 6, 7.5, 9.5)
"""The least for each level, in bits."""
_MOVES = (3, 4, 4, 5, 6)
"""The fewest for each level, as a choice of kickers adds surprise without depth."""
_LEADS = range(5, 20)
"""How many there are to choose from."""
_MOST_NODES = 30
_ADJUSTMENTS = 12
_BUDGET = 15_000
_CLUMPING = 0.3


def make(random: Random, wanted: Set[int]) -> Made | None:
    deck = [card[0] for card in random.sample(SHORT_DECK, len(SHORT_DECK))]
    own = _draw(random, deck, 4 + random.choice(sorted(wanted)) + random.randint(1, 3))
    other = _draw(random, deck, random.randint(max(3, len(own) - 6), min(len(own), 8)))
    if len(plays(own)) not in _LEADS:
        return None
    solver = Solver(_BUDGET)
    with suppress(OutOfBudget):
        for _try in range(_ADJUSTMENTS):
            leads = [move for move, _after in islice(solver.winning(Position(own, other)), 2)]
            if len(leads) == 1 and (made := _puzzle(solver, Position(own, other), leads[0], wanted)):
                return made
            other = _adjusted(random, other, deck, stronger=bool(leads))
    return None


def prove(position: str, moves: int) -> str | None:
    own, other = position.split("/")
    start, solver = Position(own, other), Solver()
    built = solver.wins(start) and book.build(start, solver.judge, _MOST_NODES)
    return book.written(built[0]) if built else None


def _puzzle(solver: Solver, start: Position, lead: str, wanted: Set[int]) -> Made | None:
    if lead == _usual_lead(start.own) or not (built := book.build(start, solver.judge, _MOST_NODES)):
        return None
    solution, (own, other, _none) = built[0], start
    surprise, moves = book.surprise(solution), len([*book.main_line(solution)])
    if (level := min(bisect(_SURPRISES, surprise), bisect(_MOVES, moves))) not in wanted:
        return None
    return Made(
        level, moves, f"{own}/{other}", book.written(solution), surprise + moves, _order_of(own, other)
    )


def _adjusted(random: Random, hand: str, deck: list[str], *, stronger: bool) -> str:
    """One card is exchanged with the deck, for a higher one or a lower one."""
    given = random.choice(hand)
    if offered := [rank for rank in deck if rank != given and (HEIGHT[rank] > HEIGHT[given]) == stronger]:
        taken = random.choice(offered)
        deck[deck.index(taken)] = given
        return ranks_of(hand.replace(given, taken, 1))
    return hand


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
