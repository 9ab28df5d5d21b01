"""Solve a two-player Dou Dizhu endgame with every card face up, for the generator and for refutations.

Hands and moves are strings of ranks, low to high. What makes a play is left to the rules' own patterns.
"""

from collections.abc import Iterator
from fractions import Fraction
from functools import lru_cache
from itertools import combinations
from math import inf
from typing import NamedTuple

from games.rules.climbing.common.plays import Reading
from games.rules.climbing.common.ranks import ranks_of, without
from games.rules.climbing.doudizhu.patterns import patterns

PASS = "-"


class Position(NamedTuple):
    """As the player to move sees it."""

    own: str
    other: str
    to_beat: Reading | None = None


class OutOfBudget(Exception):
    """The solver has visited as many positions as it may."""


class Solver:
    def __init__(self, budget: float = inf) -> None:
        self._budget = budget
        self._known: dict[tuple[str, str, Reading | None], bool] = {}

    def wins(self, position: Position) -> bool:
        """Whether the player to move goes out first."""
        return bool(position.other) and self._wins(*position)

    def winning(self, position: Position) -> Iterator[tuple[str, Position]]:
        return ((move, after) for move, after in moves(position) if not self.wins(after))

    def judge(self, position: Position) -> Iterator[tuple[str, str | None, Position | None]]:
        """For a book. The best defence is the one that leaves the smallest share of winning moves."""
        for move, after in moves(position):
            if not after.other:
                yield move, None, None
            elif self.wins(after):
                yield move, next(self.winning(after))[0], None
            else:
                yield move, *min(moves(after), key=lambda reply: self._ease(reply[1]))

    def line(self, position: Position) -> Iterator[str]:
        """To the end, from a position that the mover wins. The loser plays on as cheaply as it can."""
        while position.other:
            move, position = next(self.winning(position), None) or next(moves(position))
            yield move

    def _wins(self, own: str, other: str, to_beat: Reading | None) -> bool:
        """The generator's inner loop, so it builds no `Position`."""
        if (known := self._known.get((own, other, to_beat))) is None:
            if len(self._known) >= self._budget:
                raise OutOfBudget
            for _cards, reading, kept in _answers(own, to_beat) if to_beat else plays(own):
                if known := not (kept and self._wins(other, kept, reading)):
                    break
            else:
                known = to_beat is not None and not self._wins(other, own, None)
            self._known[own, other, to_beat] = known
        return known

    def _ease(self, position: Position) -> Fraction:
        return Fraction(len([*self.winning(position)]), len([*moves(position)]))


def moves(position: Position) -> Iterator[tuple[str, Position]]:
    """Every legal move, with the position that it leaves the other player."""
    own, other, to_beat = position
    for cards, reading, kept in _answers(own, to_beat) if to_beat else plays(own):
        yield cards, Position(other, kept, reading)
    if to_beat:
        yield PASS, Position(other, own)


@lru_cache(maxsize=8192)
def plays(hand: str) -> list[tuple[str, Reading, str]]:
    """Each with every choice of kickers, and the cards that it keeps. Long plays first, and bombs last."""
    found = []
    for pattern in patterns(hand, None):
        body = pattern.reading.body
        for kickers in dict.fromkeys(combinations(without(hand, body), pattern.size - len(body))):
            cards = ranks_of([*body, *kickers]) if kickers else body
            if not kickers or pattern.fits(cards, None):
                found.append((cards, pattern.reading, without(hand, cards)))
    return sorted(found, key=lambda play: (bool(play[2]), play[1].power, -len(play[0]), play[1].height))


@lru_cache(maxsize=8192)
def _answers(hand: str, to_beat: Reading) -> list[tuple[str, Reading, str]]:
    return [play for play in plays(hand) if play[1].beats(to_beat)]
