"""The data behind the rules page. Each diagram's marks are worked out by the rules."""

from typing import NamedTuple

from games.rules.board.common import diagrams
from games.rules.board.xiangqi.board import EMPTY, FILES, POINT_NAMED, POINTS, RANKS, RED, START, STEPS
from games.rules.board.xiangqi.moves import reach
from games.rules.board.xiangqi.position import MOST_ROUNDS, QUIET_ROUNDS, REPETITIONS
from games.rules.board.xiangqi.refusals import BLOCKED, FACING, HOW_IT_MOVES
from games.rules.contract import gettext_noop as _

KINDS = {
    "K": _("General (king)"),
    "A": _("Advisor"),
    "B": _("Elephant"),
    "N": _("Horse"),
    "R": _("Chariot"),
    "C": _("Cannon"),
    "P": _("Soldier"),
}
# The pieces, with the ones shown moving first, and the top row of the five that are pictured.
_EXAMPLES = {
    "K": ("Ke1", 5),
    "A": ("Ae1", 5),
    "B": ("Be2 nf3", 5),
    "N": ("Ne2 Pe3", 5),
    "R": ("Re2 pe4 Ae1", 5),
    "C": ("Ce1 Pe3 re4 nc1", 5),
    "P": ("Pd3 Pf5", 2),
}


class Entry(NamedTuple):
    name: str
    rules: list[str]
    diagram: diagrams.Diagram


def board_of(pieces: str) -> str:
    """From letters with their points: `Ke0 ra9`."""
    placed = {POINT_NAMED[each[1:]]: each[0] for each in pieces.split()}
    return "".join(placed.get(point, EMPTY) for point in POINTS)


def rules_of(kind: str) -> list[str]:
    further = BLOCKED | {"K": FACING}
    return [HOW_IT_MOVES[kind], *([further[kind]] if kind in further else [])]


def _at(point: int) -> diagrams.Point:
    return point % FILES, RANKS - 1 - point // FILES


def _men(board: str) -> list[tuple[diagrams.Point, str]]:
    return [(_at(point), piece) for point, piece in enumerate(board) if piece != EMPTY]


def _entry(kind: str) -> Entry:
    pieces, top = _EXAMPLES[kind]
    board = board_of(pieces)
    ends = [end for leaps in reach(board, RED) for start, end in leaps if board[start] == kind]
    blocked = (
        [end for end, _block in STEPS[kind][board.index(kind)] if end not in ends] if kind in BLOCKED else []
    )
    diagram = diagrams.diagram("xiangqi", (2, top, 5, 5), _men(board), map(_at, ends), map(_at, blocked))
    return Entry(KINDS[kind], rules_of(kind), diagram)


HANDBOOK: dict[str, object] = {
    "start": diagrams.diagram("xiangqi", (0, 0, FILES, RANKS), _men(START)),
    "kinds": [_entry(kind) for kind in KINDS],
    "repetitions": REPETITIONS,
    "quiet_rounds": QUIET_ROUNDS,
    "most_rounds": MOST_ROUNDS,
}
