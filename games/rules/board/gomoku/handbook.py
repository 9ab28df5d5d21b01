"""The data behind the rules page. Each diagram's crosses are worked out by the rules."""

from games.rules.board.common import diagrams
from games.rules.board.gomoku import renju
from games.rules.board.gomoku.board import (
    BLACK,
    CLEAR,
    POINT_NAMED,
    SIZE,
    STONES,
    WHITE,
    column_and_row,
    placed,
)
from games.rules.board.gomoku.position import REFUSALS
from games.rules.contract import gettext_noop as _

FOULS = {"double_three": _("Double three"), "double_four": _("Double four"), "overline": _("Overline")}
_EXAMPLES = {
    "double_three": ("f8 g8 h9 h10", ""),
    "double_four": ("e8 f8 g8 h9 h10 h7", "h6"),
    "overline": ("e8 f8 g8 i8 j8", ""),
}


def board_with(black: str, white: str = "") -> str:
    board = CLEAR
    for side, names in ((BLACK, black), (WHITE, white)):
        for name in names.split():
            board = placed(board, POINT_NAMED[name], side)
    return board


def _at(name: str) -> diagrams.Point:
    column, row = column_and_row(POINT_NAMED[name])
    return column, SIZE - 1 - row


def _diagram(black: str, white: str, dots: str = "", *, is_renju: bool = True) -> diagrams.Diagram:
    board = board_with(black, white)
    men = [(_at(name), board[point]) for name, point in POINT_NAMED.items() if board[point] in STONES]
    crosses = renju.forbidden(board) if is_renju else {}
    return diagrams.diagram("gomoku", (4, 4, 7, 7), men, map(_at, dots.split()), map(_at, crosses))


HANDBOOK: dict[str, object] = {
    "size": SIZE,
    "five": _diagram("f6 g7 h8 i9 j10", "g8 h7 i8 h9", is_renju=False),
    "fouls": [(name, REFUSALS[foul], _diagram(*_EXAMPLES[foul])) for foul, name in FOULS.items()],
    "false_three": _diagram("g8 i8 h9 h10", "e8 k8", dots="h8"),
}
