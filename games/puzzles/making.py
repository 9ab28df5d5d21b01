"""What the generators share: seeded candidates, quotas for the levels, and the data files' format."""

from collections.abc import Callable, Hashable, Iterator
from itertools import count
from random import Random
from typing import NamedTuple

from games.puzzles.contract import LEVELS

PER_LEVEL = 64


class Made(NamedTuple):
    level: int
    moves: int
    position: str
    solution: str
    difficulty: float
    """Orders the puzzles of one level."""
    idea: Hashable
    """Of puzzles that share one, only the first is kept."""

    @property
    def row(self) -> str:
        return f"{self.level}\t{self.moves}\t{self.position}\t{self.solution}"


Maker = Callable[[Random, int], Made | None]
"""Tries one random candidate for a level."""


def made_for(kind: str, make: Maker, level: int) -> Iterator[Made]:
    """A level's puzzles, without end. Each candidate has its own seed, so any prefix can be made again."""
    ideas = set()
    for candidate in count():
        made = make(Random(f"{kind}/{level}/{candidate}"), level)
        if made and made.idea not in ideas:
            ideas.add(made.idea)
            yield made


def data_file(kind: str, make: Maker, per_level: int = PER_LEVEL) -> str:
    puzzles = [
        made
        for level in LEVELS
        for _, made in zip(range(per_level), made_for(kind, make, level), strict=False)
    ]
    puzzles.sort(key=lambda made: (made.level, made.difficulty))
    return "".join(f"{made.row}\n" for made in puzzles)
