"""Find xiangqi mates in which every move checks (连将杀), for the generator and for refutations."""

from collections.abc import Iterator
from typing import NamedTuple

from games.rules.board.xiangqi.board import EMPTY, POINTS, RAYS, RED, Leap, moved, name_of
from games.rules.board.xiangqi.moves import GENERALS, STEPPERS, in_check, legal, reach

_LINES = [frozenset(point for ray in RAYS[general] for point in ray) for general in POINTS]


class Position(NamedTuple):
    board: str
    left: int
    """The moves in which the attacker must mate."""


class Solver:
    """Each move of a shortest mate brings it nearer, so no position repeats and the past can be ignored."""

    def __init__(self, side: int = RED) -> None:
        self._side = side
        self._checks: dict[str, list[tuple[Leap, str]]] = {}
        self._replies: dict[str, list[tuple[Leap, str]]] = {}
        self._mates: dict[tuple[str, int], bool] = {}

    @property
    def visited(self) -> int:
        return len(self._checks)

    def shortest(self, board: str, most: int) -> int | None:
        return next((left for left in range(1, most + 1) if self.mates(board, left)), None)

    def mates(self, board: str, left: int) -> bool:
        if not left:
            return False
        if (board, left) not in self._mates:
            self._mates[board, left] = any(self._is_lost(after, left - 1) for _, after in self.checks(board))
        return self._mates[board, left]

    def judge(self, position: Position) -> Iterator[tuple[str, str | None, Position | None]]:
        """For a book: every check. The best defence lasts longest, and a capture is preferred."""
        board, left = position
        for leap, checked in self.checks(board):
            if not (replies := self.replies(checked)):
                yield name_of(leap), None, None
                continue
            reply, after = max(replies, key=lambda each: self.shortest(each[1], left - 1) or left)
            is_right = self.mates(after, left - 1)
            yield name_of(leap), name_of(reply), Position(after, left - 1) if is_right else None

    def line(self, board: str, most: int) -> list[str]:
        """The shortest mate against the best defence. Empty if there is none in `most` moves."""
        if left := self.shortest(board, most):
            for move, reply, after in self.judge(Position(board, left)):
                if reply is None:
                    return [move]
                if after:
                    return [move, reply, *self.line(*after)]
        return []

    def checks(self, board: str) -> list[tuple[Leap, str]]:
        if board not in self._checks:
            self._checks[board] = [(leap, moved(board, leap)) for leap in _checks(board, self._side)]
        return self._checks[board]

    def replies(self, board: str) -> list[tuple[Leap, str]]:
        if board not in self._replies:
            self._replies[board] = [(leap, moved(board, leap)) for leap in legal(board, 1 - self._side)]
        return self._replies[board]

    def wins_quietly(self, board: str, left: int) -> bool:
        """Whether a move that is no check also wins in time. Only the last move must then be a check."""
        checks = [leap for leap, _after in self.checks(board)]
        quiet = (moved(board, leap) for leap in legal(board, self._side) if leap not in checks)
        return any(self._is_lost_anyhow(after, left - 1) for after in quiet)

    def _is_lost(self, board: str, left: int) -> bool:
        if not left:
            return next(legal(board, 1 - self._side), None) is None
        return all(self.mates(after, left) for _leap, after in self.replies(board))

    def _is_lost_anyhow(self, board: str, left: int) -> bool:
        if left < 2:
            return all(self.mates(moved(board, leap), left) for leap in legal(board, 1 - self._side))
        # A check leaves few answers, so it is the cheapest defence to try.
        replies = sorted(self.replies(board), key=lambda each: not in_check(each[1], self._side))
        return all(
            any(self._is_lost_anyhow(moved(after, leap), left - 1) for leap in legal(after, self._side))
            for _reply, after in replies
        )


def _checks(board: str, side: int) -> Iterator[Leap]:
    """Only a move that touches the general's lines, a horse's post or a horse's leg can check."""
    general, points = board.index(GENERALS[1 - side]), list(board)
    lines, steppers = _LINES[general], STEPPERS[1 - side][general]
    legs = {leg for post, piece, leg in steppers if board[post] == piece}
    posts = {(post, piece) for post, piece, _leg in steppers}
    captures, quiet = reach(points, side)
    for start, end in captures + quiet:
        if end in lines or start in lines or start in legs or (end, board[start]) in posts:
            points[start], points[end] = EMPTY, board[start]
            if in_check(points, 1 - side) and not in_check(points, side):
                yield start, end
            points[start], points[end] = board[start], board[end]
