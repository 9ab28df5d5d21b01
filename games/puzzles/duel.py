"""The base classes of the kinds that are played against a defender, by a book."""

from abc import abstractmethod
from collections.abc import Iterable
from typing import Any

from games.puzzles import book
from games.puzzles.book import Branch
from games.puzzles.contract import (
    DEFENDER,
    SOLVER,
    Answer,
    Attempt,
    Explanation,
    Hint,
    Kind,
    Ply,
    Puzzle,
    Text,
    Verdict,
)
from games.rules.board.common.clocks import control_named
from games.rules.board.common.state import BoardState, Position, moving
from games.rules.contract import Json, Payload


class Duel(Kind):
    """Moves go by the names that the book gives them."""

    def judge(self, attempt: Attempt, ply: Ply) -> Answer:
        move, action = self.understand(ply)
        branch = next((each for each in _node(attempt) if each.move == move), None)
        if not (branch and branch.is_right):
            text, moves = self.refute(ply.state, branch)
            return Answer(Verdict.WRONG, attempt, (ply,), Explanation(text, self._line(ply.state, moves)))
        actions = (*attempt.actions, action)
        if branch.reply is None or branch.node is None:
            return Answer(Verdict.SOLVED, Attempt(attempt.puzzle, ply.state, actions, is_solved=True), (ply,))
        (reply,) = self._line(ply.state, [branch.reply])
        return Answer(Verdict.RIGHT, Attempt(attempt.puzzle, reply.state, actions, branch.node), (ply, reply))

    def hints(self, attempt: Attempt) -> tuple[Hint, ...]:
        return self.hints_at(attempt.state, _node(attempt))

    def explain(self, puzzle: Puzzle) -> Explanation:
        line = self.finish(self.start(puzzle))
        return Explanation(self.summary(puzzle, line), line)

    @abstractmethod
    def understand(self, ply: Ply) -> tuple[str, Json]:
        """The move's name, and its action without anything that the rules ignored."""

    @abstractmethod
    def action_of(self, state: Any, move: str) -> Json: ...

    @abstractmethod
    def refute(self, state: Any, branch: Branch | None) -> tuple[Text, list[str]]:
        """Why the last move is wrong, and what follows. A move with no branch is outside the terms."""

    @abstractmethod
    def hints_at(self, state: Any, node: book.Node) -> tuple[Hint, ...]: ...

    @abstractmethod
    def summary(self, puzzle: Puzzle, line: tuple[Ply, ...]) -> Text: ...

    def _line(self, state: Any, moves: Iterable[str]) -> tuple[Ply, ...]:
        """From a move of the defender's."""
        line: list[Ply] = []
        for move in moves:
            line.append(self.play(state, SOLVER if len(line) % 2 else DEFENDER, self.action_of(state, move)))
            state = line[-1].state
        return tuple(line)


class BoardDuel(Duel):
    def seated(self, position: Position) -> BoardState:
        """The solver takes the side that is to move."""
        bank = control_named(self.options["time"]).bank
        return BoardState(position, len(position.moves) % 2, (bank, bank), increment=0, for_beans=False)

    def view(self, state: BoardState) -> Payload:
        """There is nobody to resign to, or to ask for a draw."""
        return {**super().view(state), "may": []}

    def understand(self, ply: Ply) -> tuple[str, Json]:
        return ply.action["move"], moving(ply.action["move"])

    def action_of(self, state: BoardState, move: str) -> Json:
        return moving(move)


def _node(attempt: Attempt) -> book.Node:
    return book.read(attempt.puzzle.solution)[attempt.node]
