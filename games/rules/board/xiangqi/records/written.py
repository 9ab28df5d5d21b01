"""Find the move that a record means, in ICCS (H2-E2), WXF (C2.5) or Chinese notation (炮二平五)."""

import re
from typing import NamedTuple

from games.rules.board.xiangqi import notation
from games.rules.board.xiangqi.board import POINTS, advance, leap_of
from games.rules.board.xiangqi.notation import file_number
from games.rules.board.xiangqi.position import Position
from games.rules.board.xiangqi.refusals import why_not
from games.rules.contract import Illegal
from games.rules.contract import gettext_noop as _

_KINDS = {
    "K": "帅帥将將", "A": "仕士", "B": "相象E", "N": "马馬傌H", "R": "车車俥", "C": "炮砲包", "P": "兵卒",
}  # fmt: skip
_PLAIN = str.maketrans(
    {character: kind for kind, characters in _KINDS.items() for character in characters}
    | dict(zip("一二三四五六七八九进進退平=前中后後", "123456789++-..+.--", strict=True))
    | {" ": ""}
)
_PIECE, _NUMBER = "[帅帥将將仕士相象马馬傌车車俥炮砲包兵卒]", "[一二三四五六七八九1-9]"
_PLACE = "[前中后後一二三四五]"
ICCS = r"[a-iA-I](?:10|[0-9])[-x]?[a-iA-I](?:10|[0-9])"
CHINESE = rf"(?:{_PLACE} ?{_PIECE}{_NUMBER}?|(?:{_PLACE}|{_PIECE}) ?{_NUMBER}) ?[进進退平] ?{_NUMBER}"
_WXF_PIECE = r"[KABEHNRCP][-+.=1-9a-e]|[-+.=1-5][KABEHNRCP]|[-+1-9][1-9]|[1-9][-+]|\+\+|--"
WXF = rf"(?i:{_WXF_PIECE})[-+.=][1-9](?![-+=.]?\d)"


class _Meant(NamedTuple):
    kind: str
    file: int | None
    place: str
    """Among like pieces on a file: + for the front, - the rear, . the middle, or a number from the front."""


def find(position: Position, written: str) -> str:
    """The legal move that it names. Raises `Illegal`."""
    if re.fullmatch(ICCS, written):
        move = re.sub("[-x]", "", written).lower()
        if move in position.legal:
            return move
        reason = why_not(position.board, position.side, leap_of(move)) if len(move) == 4 else ""
        raise Illegal("illegal_action", reason)
    # Among three or more soldiers on a file, WXF's signs have meanings of their own.
    for move in position.legal if written[0] in "Pp123456789" else ():
        leap = leap_of(move)
        if position.board[leap[0]] in "Pp" and notation.write(position.board, leap).wxf == written.upper():
            return move
    # In Pa.5, the a is a place and not an advisor.
    lettered = re.sub(r"(?<=^[Pp])[a-e]", lambda place: str("abcde".index(place[0]) + 1) + "#", written)
    plain = lettered.upper().translate(_PLAIN)
    meant = _meant(plain[:-2])
    found = [move for move in position.legal if _fits(position.board, move, meant, plain[-2:])]
    if len(found) > 1:
        raise Illegal("illegal_action", _("Two pieces could make it. Say which: the front or the rear."))
    if not found:
        raise Illegal("illegal_action", _("No piece of the side to move can make it."))
    return found[0]


def _meant(who: str) -> _Meant:
    if who in ("++", "--"):
        return _Meant("P", None, who[0])
    if who.endswith("#"):
        return _Meant("P", None, who[1])
    if who[0] in _KINDS:
        return _Meant(who[0], int(who[1]), "") if who[1].isdigit() else _Meant(who[0], None, who[1])
    if who[1] in _KINDS:
        return _Meant(who[1], int(who[2]) if who[2:] else None, who[0])
    return _Meant("P", int(who[1]), who[0]) if who[1].isdigit() else _Meant("P", int(who[0]), who[1])


def _fits(board: str, move: str, meant: _Meant, course: str) -> bool:
    start, end = leap_of(move)
    if board[start].upper() != meant.kind:
        return False
    side = int(board[start].islower())
    file = file_number(start, side)
    if meant.file not in (None, file) or notation.course(start, end, side) != course:
        return False
    if not meant.place:
        return True
    alike = sorted(
        (file_number(at, side), -advance(at, side), at) for at in POINTS if board[at] == board[start]
    )
    files = [each[0] for each in alike]
    tandem = [at for number, _rank, at in alike if number == file]
    if len(tandem) < 2:
        return False
    if meant.place.isdigit():
        # With no file, the soldiers of two doubled files are numbered through, from the right.
        counted = tandem if meant.file else [at for number, _rank, at in alike if files.count(number) > 1]
        return counted.index(start) + 1 == int(meant.place)
    return start == {"+": tandem[0], "-": tandem[-1], ".": tandem[len(tandem) // 2]}.get(meant.place)
