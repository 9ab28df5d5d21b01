"""Read and write a xiangqi position as FEN, for rooms, exports, imports and engines."""

import re
import unicodedata
from functools import cache

from games.rules.board.xiangqi.board import BLACK, EMPTY, FILES, NAMES, RANKS, RED, START, STEPS
from games.rules.board.xiangqi.moves import in_check
from games.rules.board.xiangqi.payloads import View
from games.rules.contract import gettext_noop as _
from games.rules.records import BadRecord

LONGEST = 200
_SIDES = {"w": RED, "r": RED, "b": BLACK}
# The World Xiangqi Federation's letters for the elephant and the horse.
_LETTERS = str.maketrans("EHeh", "BNbn")


def write(board: str, side: int, quiet: int = 0, number: int = 1) -> str:
    ranks = "/".join(board[rank * FILES : (rank + 1) * FILES] for rank in reversed(range(RANKS)))
    return re.sub(r"\.+", lambda gap: str(len(gap[0])), ranks) + f" {'wb'[side]} - - {quiet} {number}"


def opener(start: str | None) -> int:
    """The side that moves first, given a view's `start`."""
    return BLACK if start and start.split()[1] == "b" else RED


def side_to_move(view: View) -> int:
    return (opener(view.get("start")) + len(view["moves"])) % 2


def read(text: str) -> tuple[str, int]:
    """The board and the side to move. The counters are ignored. Raises `BadRecord`."""
    if len(text) > LONGEST:
        raise BadRecord(_("A FEN may have %(most)s characters."), most=LONGEST)
    plain = re.sub(r"(?i)^\W*(position\s+)?fen\b\W*", "", unicodedata.normalize("NFKC", text))
    ranks, turn, *rest = [*re.sub(r" ?/ ?", "/", " ".join(plain.split())).strip('"]').split(), "w", "w"]
    if len(rows := ranks.split("/")) != RANKS:
        raise BadRecord(_("A xiangqi FEN has 10 rows divided by /, and this has %(count)s."), count=len(rows))
    board = "".join(reversed([_row(number, row) for number, row in enumerate(rows, 1)]))
    if (side := _SIDES.get(turn.lower())) is None:
        raise BadRecord(
            _("After the board comes w for Red to move or b for Black, not “%(text)s”."), text=turn
        )
    if any(len(word) > 3 for word in rest):
        raise BadRecord(_("Give the position alone, without the moves after it."))
    _check(board, side)
    return board, side


def _row(number: int, row: str) -> str:
    if stray := re.search(r"[^1-9KABNRCPEHkabnrcpeh]", row):
        message = _("Row %(row)s of the FEN has “%(text)s”, which is not a xiangqi piece.")
        raise BadRecord(message, row=number, text=stray[0])
    points = re.sub(r"\d", lambda gap: EMPTY * int(gap[0]), row.translate(_LETTERS))
    if len(points) != FILES:
        raise BadRecord(
            _("Row %(row)s of the FEN has %(count)s points, not 9."), row=number, count=len(points)
        )
    return points


def _check(board: str, side: int) -> None:
    if board.count("K") != 1 or board.count("k") != 1:
        raise BadRecord(_("Each side needs one general: K for Red, and k for Black."))
    for point, piece in enumerate(board):
        if piece != EMPTY and board.count(piece) > START.count(piece):
            message = _("The FEN has %(count)s of “%(piece)s”, and a side has only %(most)s.")
            raise BadRecord(message, count=board.count(piece), piece=piece, most=START.count(piece))
        if piece in STEPS and point not in _within_reach(piece):
            message = _(
                "“%(piece)s” can never stand on %(point)s. Red is in capitals, and its rows come last."
            )
            raise BadRecord(message, piece=piece, point=NAMES[point])
    if in_check(board, 1 - side):
        raise BadRecord(_("The side that is not to move is in check, or the generals face each other."))


@cache
def _within_reach(piece: str) -> frozenset[int]:
    points = [point for point, each in enumerate(START) if each == piece]
    for point in points:
        points += [end for end, _block in STEPS[piece][point] if end not in points]
    return frozenset(points)
