"""What every kind of puzzle offers to the lobby. See docs/developing/puzzles.md.

An attempt is immutable and the defence is deterministic, so the right actions so far are all that a caller
need store. Only `Kind.view`, `Kind.choices` and a puzzle's `terms` are free of its answer.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cached_property
from pathlib import Path
from typing import Any, ClassVar, NamedTuple

from games.rules.contract import Aid, Event, Game, Illegal, Json, Move, Payload, gettext_noop

SOLVER = 0
"""The seat of whoever solves the puzzle. It always moves first."""
DEFENDER = 1
LEVELS = range(1, 6)
DATA = Path(__file__).parent / "data"


class Puzzle(NamedTuple):
    kind: str
    number: int
    """From 1, easiest first: its rung on the ladder."""
    level: int
    moves: int
    """The solver's, in the main line."""
    position: str
    """In the kind's own notation."""
    solution: str


@dataclass(frozen=True)
class Text:
    """Show it as `gettext(message) % values`, after translating any value that is a string."""

    message: str
    values: Mapping[str, int | str] = field(default_factory=dict)


@dataclass(frozen=True)
class Hint:
    text: Text
    marks: tuple[str, ...] = ()
    """The points, cards or tiles to highlight, named as the game's view names them."""
    action: Json | None = None
    """The last hint gives a right move away."""


class Ply(NamedTuple):
    """One move by either side, with the state and events that the rules made of it."""

    seat: int
    action: Json
    state: Any
    events: tuple[Event, ...]


class Discard(NamedTuple):
    """What a mahjong hand is left with after one discard."""

    tile: str
    distance: int
    """Exchanges from ready (向听). 0 is ready."""
    improving: Mapping[str, int]
    """Each kind that lowers the distance (进张), with its copies that the player cannot see."""
    total: int


@dataclass(frozen=True)
class Explanation:
    text: Text
    line: tuple[Ply, ...] = ()
    discards: tuple[Discard, ...] = ()
    """In mahjong: best first."""


@dataclass(frozen=True)
class Attempt:
    puzzle: Puzzle
    state: Any
    """A state of the kind's `game`."""
    actions: tuple[Json, ...] = ()
    """The solver's right actions so far, as the rules understood them."""
    node: int = 0
    """Where the attempt stands in the puzzle's solution."""
    is_solved: bool = False


class Verdict(StrEnum):
    RIGHT = "right"
    """The win is kept, the defender has replied, and the solver is to move again."""
    SOLVED = "solved"
    WRONG = "wrong"


@dataclass(frozen=True)
class Answer:
    verdict: Verdict
    attempt: Attempt
    """What to go on from. A wrong move leaves it as it was."""
    plies: tuple[Ply, ...]
    """The solver's move and, if it is right, any reply."""
    refutation: Explanation | None = None
    """Why a move is wrong. Its line follows `plies`, and it names no right move."""


class Kind(ABC):
    id: ClassVar[str]
    name: ClassVar[str]
    game: ClassVar[Game[Any]]
    options: ClassVar[Mapping[str, str]]
    """The game's, for a table that draws the puzzle."""
    seats: ClassVar[int] = 2

    @cached_property
    def puzzles(self) -> tuple[Puzzle, ...]:
        """Puzzle `n` is at index `n - 1`."""
        lines = (DATA / f"{self.id}.tsv").read_text(encoding="ascii").splitlines()
        rows = (line.split("\t") for line in lines)
        return tuple(
            Puzzle(self.id, number, int(level), int(moves), position, solution)
            for number, (level, moves, position, solution) in enumerate(rows, 1)
        )

    def start(self, puzzle: Puzzle) -> Attempt:
        return Attempt(puzzle, self.set_up(puzzle.position))

    def resume(self, puzzle: Puzzle, actions: Iterable[Json]) -> Attempt:
        """Rebuild an attempt from its `actions`."""
        attempt = self.start(puzzle)
        for action in actions:
            attempt = self.answer(attempt, action).attempt
        return attempt

    def view(self, state: Any) -> Payload:
        """The game's view for the solver, without the aids that could give an answer away."""
        view = self.game.view(state, SOLVER)
        return self.game.view_without(view, Aid.HINTS) if Aid.HINTS in self.game.aids else view

    def choices(self, attempt: Attempt) -> Payload | None:
        """Those of the solver's prompt, or None once the puzzle is solved."""
        return None if attempt.is_solved else self.game.turn(attempt.state).prompts[SOLVER].choices

    def answer(self, attempt: Attempt, action: Json) -> Answer:
        """Judge an action as the table's script sends it. `Illegal` is a slip, and not a wrong answer."""
        if attempt.is_solved:
            raise Illegal("solved", gettext_noop("This puzzle is already solved."))
        return self.judge(attempt, self.play(attempt.state, SOLVER, action))

    def finish(self, attempt: Attempt) -> tuple[Ply, ...]:
        """The main line from here to the end, with the defender's replies."""
        line: list[Ply] = []
        while not attempt.is_solved:
            action = self.hints(attempt)[-1].action
            assert action
            answer = self.answer(attempt, action)
            line, attempt = [*line, *answer.plies], answer.attempt
        return tuple(line)

    def play(self, state: Any, seat: int, action: Json) -> Ply:
        step = self.game.act(state, Move(seat, action))
        return Ply(seat, action, step.state, step.events)

    @abstractmethod
    def set_up(self, position: str) -> Any:
        """A state of `game`, with the solver to move."""

    @abstractmethod
    def terms(self, puzzle: Puzzle) -> Text:
        """The task. Every move that meets it is accepted."""

    @abstractmethod
    def judge(self, attempt: Attempt, ply: Ply) -> Answer:
        """For a move that the rules have allowed."""

    @abstractmethod
    def hints(self, attempt: Attempt) -> tuple[Hint, ...]:
        """Three for the next move of an unsolved attempt, vaguest first."""

    @abstractmethod
    def explain(self, puzzle: Puzzle) -> Explanation:
        """The solution, from the start."""
