"""The glossary, endings and reasons for refusals with which the butler explains xiangqi."""

import re
from collections.abc import Iterator

from games.rules.board.common import presenting
from games.rules.board.common.state import moving
from games.rules.board.xiangqi import fen, notation
from games.rules.board.xiangqi.board import ARMIES, RAYS, SHAPES, Leap, name_of, shaped
from games.rules.board.xiangqi.handbook import KINDS, rules_of
from games.rules.board.xiangqi.position import QUIET_ROUNDS, REPETITIONS
from games.rules.contract import gettext_noop as _
from games.rules.explaining import Attempt, Meaning, Query, Remark

ENDINGS = {
    "checkmate": _("Checkmate"),
    "stalemate": _("No legal move"),
    "perpetual_check": _("Perpetual check"),
    "perpetual_chase": _("Perpetual chase"),
    "repetition": _("Draw by repetition"),
    "no_attackers": _("Neither side can attack"),
    "no_captures": _("Too long without a capture"),
    "too_long": _("Move limit reached"),
}
_ALIASES = {
    "K": ("帅", "老将", "general", "king", "白脸将", "将帅照面", "对脸", "flying general"),
    "A": ("仕", "guard"),
    "B": ("相", "塞象眼", "象眼", "bishop"),
    "N": ("蹩马腿", "别马腿", "马腿", "knight"),
    "R": ("rook",),
    "C": ("砲", "炮架"),
    "P": ("卒", "过河卒", "pawn"),
}
_TIMES = {"times": REPETITIONS}
_MEANINGS = {
    "checkmate": (Remark(_("A general is attacked and no move can save it. That side loses.")), "将死"),
    "stalemate": (Remark(_("A side that has no legal move loses, even if it is not in check.")), "stalemate"),
    "perpetual_check": (
        Remark(
            _("If a position arises %(times)s times and one side checked with every move, it loses."), _TIMES
        ),
        "一直将军",
    ),
    "perpetual_chase": (
        Remark(
            _("If a position arises %(times)s times and one side chased a piece with every move, it loses."),
            _TIMES,
        ),
        "一直捉",
    ),
    "no_captures": (
        Remark(
            _("After %(rounds)s moves each with no capture, the game is drawn."), {"rounds": QUIET_ROUNDS}
        ),
        "自然限着",
    ),
}
GLOSSARY = (
    *(
        Meaning(name, [*map(Remark, rules_of(kind))], [(kind, kind.lower())], _ALIASES[kind])
        for kind, name in KINDS.items()
    ),
    *(Meaning(ENDINGS[reason], [remark], aliases=[alias]) for reason, (remark, alias) in _MEANINGS.items()),
    *presenting.GLOSSARY,
)

# People mix the two sides' characters and numerals.
_PLAIN = str.maketrans("一二三四五六七八九将士象卒砲俥傌=", "123456789帅仕相兵炮车马.")
_KIND_CALLED = dict(zip("帅仕相马车炮兵kaehrcp", [*KINDS] * 2, strict=True))
_WRITTEN = re.compile(
    r"(?:[帅仕相马车炮兵][1-9]|[前中后][马车炮兵1-9])[进退平][1-9]|(?<![a-z])[kaehrcp][1-9+-][-+.][1-9]"
)


def read(query: Query) -> Attempt | None:
    if not (found := _WRITTEN.search(query.text.translate(_PLAIN))):
        return None
    kind = next((_KIND_CALLED[letter] for letter in found[0] if letter in _KIND_CALLED), "P")
    remarks = [*map(Remark, rules_of(kind))]
    if not query.view:
        return Attempt({}, remarks)
    board = query.view["board"]
    for leap in _conceivable(board, query.seat ^ query.view["first"] ^ fen.opener(query.view.get("start"))):
        if found[0] in (each.lower().translate(_PLAIN) for each in notation.write(board, leap)):
            return Attempt(moving(name_of(leap)), remarks)
    return Attempt({}, [Remark(_("None of your pieces stands where it could make that move.")), *remarks])


def _conceivable(board: str, side: int) -> Iterator[Leap]:
    """Moves of the right shape, whatever is in their way."""
    for start, piece in enumerate(board):
        if piece in ARMIES[side] and piece.upper() in SHAPES:
            yield from ((start, end) for end, _block in shaped(piece, start))
        elif piece in ARMIES[side]:
            yield from ((start, end) for ray in RAYS[start] for end in ray)
