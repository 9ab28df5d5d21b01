"""The board and the lines that pieces move along.

A board is 90 letters, a rank at a time from Red's left corner, with Red in capitals: K general (帅将),
A advisor (仕士), B elephant (相象), N horse (马), R chariot (车), C cannon (炮) and P soldier (兵卒).
"""

from collections.abc import Iterator, Sequence

Board = Sequence[str]
Leap = tuple[int, int]
"""From a point, to a point."""

FILES, RANKS = 9, 10
POINTS = range(FILES * RANKS)
EMPTY = "."
RED, BLACK = 0, 1
ARMIES = (frozenset("KABNRCP"), frozenset("kabnrcp"))
ATTACKERS = frozenset("NRCPnrcp")
"""The pieces that can cross the river."""
NAMES = tuple(f"{file}{rank}" for rank in range(RANKS) for file in "abcdefghi")
POINT_NAMED = {name: point for point, name in enumerate(NAMES)}

_HALF = ("RNBAKABNR", ".........", ".C.....C.", "P.P.P.P.P", ".........")
START = "".join(_HALF) + "".join(reversed(_HALF)).lower()

_STRAIGHT = ((0, 1), (0, -1), (1, 0), (-1, 0))
SHAPES = {
    "K": _STRAIGHT,
    "A": ((1, 1), (1, -1), (-1, 1), (-1, -1)),
    "B": ((2, 2), (2, -2), (-2, 2), (-2, -2)),
    "N": ((1, 2), (-1, 2), (2, 1), (-2, 1), (2, -1), (-2, -1), (1, -2), (-1, -2)),
    "P": ((0, 1), (1, 0), (-1, 0)),
}
"""Files across and ranks forward, for the pieces that step."""


def side_of(piece: str) -> int:
    return RED if piece.isupper() else BLACK


def advance(point: int, side: int) -> int:
    """Ranks from this side's own edge."""
    return point // FILES if side == RED else RANKS - 1 - point // FILES


def has_crossed(point: int, side: int) -> bool:
    return advance(point, side) >= RANKS // 2


def in_palace(point: int, side: int) -> bool:
    return advance(point, side) <= 2 and 3 <= point % FILES <= 5


def name_of(leap: Leap) -> str:
    return NAMES[leap[0]] + NAMES[leap[1]]


def leap_of(move: str) -> Leap:
    """Raises `KeyError` unless it names two points."""
    return POINT_NAMED[move[:2]], POINT_NAMED[move[2:]]


def moved(board: str, leap: Leap) -> str:
    points, (start, end) = list(board), leap
    points[start], points[end] = EMPTY, points[start]
    return "".join(points)


def shaped(piece: str, start: int) -> Iterator[tuple[int, int | None]]:
    """Where a piece's shape of step leads, palace and river aside, with any point that can block it."""
    forward = 1 if side_of(piece) == RED else -1
    for across, ahead in SHAPES[piece.upper()]:
        if (end := _shifted(start, across, ahead * forward)) is not None:
            is_long = 2 in (abs(across), abs(ahead))
            yield end, _shifted(start, int(across / 2), int(ahead / 2) * forward) if is_long else None


def _shifted(point: int, across: int, up: int) -> int | None:
    rank, file = divmod(point, FILES)
    return point + up * FILES + across if 0 <= file + across < FILES and 0 <= rank + up < RANKS else None


def _is_in_bounds(piece: str, start: int, end: int) -> bool:
    side = side_of(piece)
    match piece.upper():
        case "K" | "A":
            return in_palace(end, side)
        case "B":
            return not has_crossed(end, side)
        case "P":
            return has_crossed(start, side) or abs(end - start) == FILES
    return True


def _ray(start: int, across: int, up: int) -> tuple[int, ...]:
    points = (_shifted(start, across * steps, up * steps) for steps in range(1, RANKS))
    return tuple(point for point in points if point is not None)


RAYS = tuple(tuple(ray for way in _STRAIGHT if (ray := _ray(start, *way))) for start in POINTS)
STEPS = {
    piece: tuple(
        tuple((end, block) for end, block in shaped(piece, start) if _is_in_bounds(piece, start, end))
        for start in POINTS
    )
    for piece in "KABNPkabnp"
}
