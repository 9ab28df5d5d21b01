"""A gomoku position: the moves so far, the forbidden points, and any ending."""

from dataclasses import dataclass

from games.rules.board.common.state import Ending, moving
from games.rules.board.gomoku import renju
from games.rules.board.gomoku.board import BLACK, NAMES, POINT_NAMED, board_of, rows_through
from games.rules.board.gomoku.payloads import MoveChoices, PositionView
from games.rules.contract import Illegal, Prompt
from games.rules.contract import gettext_noop as _
from games.rules.refusals import not_a_move

REFUSALS = {
    "double_three": _("Black may not make two open threes with one stone."),
    "double_four": _("Black may not make two fours with one stone."),
    "overline": _("Black may not make a row of six or more."),
}


@dataclass(frozen=True)
class Position:
    """Make one with `reached`."""

    moves: tuple[str, ...]
    is_renju: bool
    forbidden: dict[str, str]
    """On Black's turn, with each point's reason."""
    five: tuple[str, ...]
    """The stones that won."""
    ending: Ending | None

    def after(self, move: str) -> "Position":
        if move not in POINT_NAMED:
            raise not_a_move()
        if move in self.moves:
            raise Illegal("illegal_action", _("There is already a stone on that point."))
        if move in self.forbidden:
            raise Illegal("illegal_action", REFUSALS[self.forbidden[move]])
        return reached((*self.moves, move), is_renju=self.is_renju)

    def before(self, plies: int) -> "Position":
        return reached(self.moves[:-plies], is_renju=self.is_renju)

    def prompt(self) -> Prompt:
        closed = dict.fromkeys([*self.moves, *self.forbidden])
        choices: MoveChoices = {"closed": list(closed)}
        return Prompt(moving(next(name for name in POINT_NAMED if name not in closed)), choices)

    def shown(self) -> PositionView:
        return {"renju": self.is_renju, "forbidden": self.forbidden, "five": list(self.five)}


def reached(moves: tuple[str, ...], *, is_renju: bool) -> Position:
    board, side = board_of(moves), len(moves) % 2
    rows = rows_through(board, POINT_NAMED[moves[-1]]) if moves else ()
    # Black's overline can be on the board only beside a five, which is then what wins.
    longest = 5 if is_renju and side != BLACK else len(board)
    five = dict.fromkeys(NAMES[point] for row in rows if 5 <= len(row) <= longest for point in row)
    if five:
        return Position(moves, is_renju, {}, tuple(five), Ending("five", winner=1 - side))
    forbidden = renju.forbidden(board) if is_renju and side == BLACK else {}
    is_full = len(moves) + len(forbidden) == len(NAMES)
    return Position(moves, is_renju, forbidden, (), Ending("full") if is_full else None)
