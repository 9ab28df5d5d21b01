"""Why a move is not allowed."""

from games.rules.board.xiangqi.board import ARMIES, EMPTY, FILES, STEPS, Leap, moved
from games.rules.board.xiangqi.moves import in_check, reach
from games.rules.contract import gettext_noop as _

HOW_IT_MOVES = {
    "K": _("The general moves one point along a line, and stays in the palace."),
    "A": _("An advisor moves one point diagonally, and stays in the palace."),
    "B": _("An elephant moves two points diagonally, and cannot cross the river."),
    "N": _("A horse moves one point along a line and then one diagonally outward."),
    "R": _("A chariot moves any distance along a line, and cannot jump."),
    "C": _("A cannon moves like a chariot, but captures by jumping exactly one piece."),
    "P": _("A soldier moves one point forward, and also sideways once it has crossed the river."),
}
BLOCKED = {
    "N": _("A piece next to the horse blocks its leg in that direction."),
    "B": _("A piece on the point between blocks the elephant's eye."),
}
FACING = _("The two generals may not face each other on an open file.")


def why_not(board: str, side: int, leap: Leap) -> str:
    """For a move that is not legal."""
    start, end = leap
    piece = board[start]
    if piece not in ARMIES[side]:
        return _("You have no piece on that point.")
    if board[end] in ARMIES[side]:
        return _("One of your own pieces is on that point.")
    if not any(leap in leaps for leaps in reach(board, side)):
        is_blocked = piece.upper() in BLOCKED and any(end == step for step, _block in STEPS[piece][start])
        return (BLOCKED if is_blocked else HOW_IT_MOVES)[piece.upper()]
    if _generals_face(moved(board, leap)):
        return FACING
    if in_check(board, side):
        return _("You are in check, and that move does not save your general.")
    return _("That move would put your own general in check.")


def _generals_face(board: str) -> bool:
    return "Kk" in board[board.index("K") % FILES :: FILES].replace(EMPTY, "")
