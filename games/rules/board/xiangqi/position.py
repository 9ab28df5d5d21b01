"""A xiangqi position: the moves so far, the legal moves, and any ending."""

from dataclasses import dataclass
from typing import NamedTuple

from games.rules.board.common.state import Ending, moving
from games.rules.board.xiangqi import fen, notation, repetition
from games.rules.board.xiangqi.board import ATTACKERS, EMPTY, RED, START, Leap, leap_of, moved, name_of
from games.rules.board.xiangqi.moves import in_check, legal
from games.rules.board.xiangqi.payloads import MoveChoices, PositionView
from games.rules.board.xiangqi.refusals import why_not
from games.rules.contract import Illegal, Prompt
from games.rules.refusals import not_a_move

REPETITIONS = 3
QUIET_ROUNDS = 60
"""自然限着. A round is a move by each side."""
MOST_ROUNDS = 200


@dataclass(frozen=True)
class Position:
    """Make one with `starting`."""

    boards: tuple[str, ...]
    """Before each move, and now."""
    moves: tuple[str, ...]
    wxf: tuple[str, ...]
    chinese: tuple[str, ...]
    taken: str
    """What each move captured, or `EMPTY`."""
    legal: tuple[str, ...]
    repeats: dict[str, str]
    """The legal moves that bring a position back: `again`, or the mover's `win`, `draw` or `loss`."""
    ending: Ending | None
    """Its winner is 0 for the `opener`, as every board game counts sides."""
    opener: int = RED
    """The colour that moved first."""
    is_set_up: bool = False
    """It began from a FEN, which its view then holds."""

    @property
    def board(self) -> str:
        return self.boards[-1]

    @property
    def side(self) -> int:
        return (self.opener + len(self.moves)) % 2

    def after(self, move: str) -> "Position":
        try:
            leap = leap_of(move)
        except KeyError:
            raise not_a_move() from None
        if move not in self.legal:
            raise Illegal("illegal_action", why_not(self.board, self.side, leap))
        wxf, chinese = notation.write(self.board, leap)
        boards, taken = (*self.boards, moved(self.board, leap)), self.taken + self.board[leap[1]]
        past = _Past(boards, (*self.moves, move), taken, self.opener, self.is_set_up)
        return _position(past, (*self.wxf, wxf), (*self.chinese, chinese))

    def before(self, plies: int) -> "Position":
        past = _Past(
            self.boards[:-plies], self.moves[:-plies], self.taken[:-plies], self.opener, self.is_set_up
        )
        return _position(past, self.wxf[:-plies], self.chinese[:-plies])

    def prompt(self) -> Prompt:
        harmless = next((move for move in self.legal if self.repeats.get(move) != "loss"), self.legal[0])
        choices: MoveChoices = {"moves": list(self.legal), "repeats": self.repeats}
        return Prompt(moving(harmless), choices, obvious=len(self.legal) == 1)

    def shown(self) -> PositionView:
        view: PositionView = {
            "board": self.board,
            "wxf": list(self.wxf),
            "chinese": list(self.chinese),
            "taken": list(self.taken),
            "check": in_check(self.board, self.side),
            "quiet": _quiet(self.taken),
        }
        if self.is_set_up:
            view["start"] = fen.write(self.boards[0], self.opener)
        return view


def starting(board: str = START) -> Position:
    return _position(_Past((board,), (), ""), (), ())


def set_up(start: str) -> Position:
    """From a FEN. Raises `BadRecord`."""
    board, side = fen.read(start)
    return _position(_Past((board,), (), "", side, is_set_up=True), (), ())


class _Past(NamedTuple):
    boards: tuple[str, ...]
    moves: tuple[str, ...]
    taken: str
    opener: int = RED
    is_set_up: bool = False

    @property
    def side(self) -> int:
        return (self.opener + len(self.moves)) % 2


def _position(past: _Past, wxf: tuple[str, ...], chinese: tuple[str, ...]) -> Position:
    leaps = list(legal(past.boards[-1], past.side))
    ending = _ending(past, can_move=bool(leaps))
    repeats = {} if ending else _repeats(past, leaps)
    if ending and ending.winner is not None:
        ending = Ending(ending.reason, ending.winner ^ past.opener)
    boards, moves, taken, opener, is_set_up = past
    return Position(
        boards, moves, wxf, chinese, taken, (*map(name_of, leaps),), repeats, ending, opener, is_set_up
    )


def _quiet(taken: str) -> int:
    """Plies since the last capture."""
    return len(taken) - len(taken.rstrip(EMPTY))


def _ending(past: _Past, *, can_move: bool) -> Ending | None:
    """Its winner is a colour."""
    board, side = past.boards[-1], past.side
    if not can_move:
        return Ending("checkmate" if in_check(board, side) else "stalemate", winner=1 - side)
    if verdict := _repetition(past.boards, past.moves, side):
        return verdict
    if ATTACKERS.isdisjoint(board):
        return Ending("no_attackers")
    if _quiet(past.taken) >= 2 * QUIET_ROUNDS:
        return Ending("no_captures")
    return Ending("too_long") if len(past.moves) >= 2 * MOST_ROUNDS else None


def _repetition(boards: tuple[str, ...], moves: tuple[str, ...], side: int) -> Ending | None:
    same_mover = boards[len(moves) % 2 :: 2]
    if same_mover.count(boards[-1]) < REPETITIONS:
        return None
    first = len(moves) % 2 + 2 * same_mover.index(boards[-1])
    return repetition.judge(boards[first:], side, [*map(leap_of, moves[first:])])


def _repeats(past: _Past, leaps: list[Leap]) -> dict[str, str]:
    side, found = past.side, {}
    seen = set(past.boards[1 - len(past.moves) % 2 :: 2])
    for leap in leaps:
        if (board := moved(past.boards[-1], leap)) in seen:
            verdict = _repetition((*past.boards, board), (*past.moves, name_of(leap)), 1 - side)
            meaning = {None: "draw", side: "win", 1 - side: "loss"}
            found[name_of(leap)] = meaning[verdict.winner] if verdict else "again"
    return found
