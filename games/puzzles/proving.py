"""Check a committed puzzle against its solver and the real rules, for the tests and the proof's command."""

from collections.abc import Callable, Iterator

from games.puzzles import book
from games.puzzles.contract import SOLVER, Attempt, Kind, Puzzle, Verdict
from games.puzzles.duel import Duel

Prover = Callable[[str, int], str | None]
"""Solves a position that is to be won in so many moves, and writes its solution."""


def faults(kind: Kind, puzzle: Puzzle, prove: Prover) -> Iterator[str]:
    if prove(puzzle.position, puzzle.moves) != puzzle.solution:
        yield "the solver finds another solution"
    elif isinstance(kind, Duel):
        yield from _walk(kind, kind.start(puzzle), book.read(puzzle.solution), {0})


def _walk(kind: Duel, attempt: Attempt, solution: book.Book, reached: set[int]) -> Iterator[str]:
    """Play each move and reply of the book. The rules raise `Illegal` for any that they refuse."""
    for branch in solution[attempt.node]:
        answer = kind.answer(attempt, kind.action_of(attempt.state, branch.move))
        outcome = kind.game.outcome(answer.plies[-1].state)
        if (outcome is not None and outcome.points[SOLVER] > 0) != (answer.verdict is Verdict.SOLVED):
            yield f"the rules disagree on whether {branch.move} wins"
        if branch.node is not None and branch.node not in reached:
            reached.add(branch.node)
            yield from _walk(kind, answer.attempt, solution, reached)
