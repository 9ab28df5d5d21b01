"""What the generators share: seeded candidates, quotas for the levels, and the data files' format."""

from collections.abc import Callable, Hashable, Iterator, Mapping, Set
from itertools import count
from random import Random
from typing import NamedTuple

QUOTAS = {1: 80, 2: 72, 3: 64, 4: 56, 5: 48}
"""The puzzles of each kind, by level."""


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


Maker = Callable[[Random, Set[int]], Made | None]
"""Tries one random candidate. It spends no proof on a level that is not among those still wanted."""


def generate(kind: str, make: Maker, quotas: Mapping[int, int] = QUOTAS) -> Iterator[Made]:
    """In the order found. Each candidate's seed is its kind and number."""
    room, ideas = dict(quotas), set()
    for candidate in count():
        if not (wanted := {level for level in room if room[level]}):
            return
        made = make(Random(f"{kind}/{candidate}"), wanted)
        if made and made.idea not in ideas:
            ideas.add(made.idea)
            room[made.level] -= 1
            yield made


def data_file(kind: str, make: Maker) -> str:
    ladder = sorted(generate(kind, make), key=lambda made: (made.level, made.difficulty))
    return "".join(f"{made.row}\n" for made in ladder)
