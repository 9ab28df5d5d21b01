"""Which moves a board allows. The bots' search runs on these too, so they are written for speed."""

from collections import defaultdict
from collections.abc import Iterator

from games.rules.board.xiangqi.board import ARMIES, EMPTY, POINTS, RAYS, STEPS, Board, Leap

GENERALS = "Kk"
_ON_A_LINE = ("rk", "RK")
"""What takes each side's general along an open line. Generals may not face each other (白脸将)."""
_CANNONS = "cC"


def _steppers(pieces: str) -> dict[int, list[tuple[int, str, int | None]]]:
    """For each point, where these pieces attack it from, and what can block them."""
    found = defaultdict(list)
    for piece in pieces:
        for start in POINTS:
            for end, block in STEPS[piece][start]:
                found[end].append((start, piece, block))
    return found


STEPPERS = (_steppers("np"), _steppers("NP"))


def reach(board: Board, side: int, *, only_captures: bool = False) -> tuple[list[Leap], list[Leap]]:
    """The captures and the other moves, whether or not they leave the general safe."""
    own, foes = ARMIES[side], ARMIES[1 - side]
    captures, quiet = [], []
    for start, piece in enumerate(board):
        if piece not in own:
            continue
        if steps := STEPS.get(piece):
            for end, block in steps[start]:
                if block is None or board[block] == EMPTY:
                    if board[end] in foes:
                        captures.append((start, end))
                    elif not only_captures and board[end] == EMPTY:
                        quiet.append((start, end))
            continue
        is_cannon = piece in _CANNONS
        for ray in RAYS[start]:
            is_screened = False
            for end in ray:
                if board[end] == EMPTY:
                    if not (only_captures or is_screened):
                        quiet.append((start, end))
                elif is_cannon and not is_screened:
                    is_screened = True
                else:
                    if board[end] in foes:
                        captures.append((start, end))
                    break
    return captures, quiet


def in_check(board: Board, side: int) -> bool:
    general = board.index(GENERALS[side])
    for ray in RAYS[general]:
        is_screened = False
        for point in ray:
            piece = board[point]
            if piece == EMPTY:
                continue
            if is_screened:
                if piece == _CANNONS[side]:
                    return True
                break
            if piece in _ON_A_LINE[side]:
                return True
            is_screened = True
    for start, piece, block in STEPPERS[side][general]:
        if board[start] == piece and (block is None or board[block] == EMPTY):
            return True
    return False


def legal(board: Board, side: int, *, only_captures: bool = False) -> Iterator[Leap]:
    points = list(board)
    captures, quiet = reach(points, side, only_captures=only_captures)
    for start, end in captures + quiet:
        points[start], points[end] = EMPTY, board[start]
        if not in_check(points, side):
            yield start, end
        points[start], points[end] = board[start], board[end]
