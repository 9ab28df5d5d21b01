"""Which points each piece attacks and which pieces are pinned, for `chases`. Legality is not tested."""

from collections.abc import Iterable

from games.rules.board.xiangqi.board import ARMIES, EMPTY, FILES, POINTS, RAYS, STEPS, shaped
from games.rules.board.xiangqi.moves import GENERALS, STEPPERS


def men(board: str, side: int) -> list[int]:
    return [point for point in POINTS if board[point] in ARMIES[side]]


def targets(board: str, start: int, *, in_bounds: bool = True) -> set[int]:
    """The pieces that this one attacks or protects. Only `in_bounds` do the palace and river hold it back."""
    piece = board[start]
    if piece in STEPS:
        steps = STEPS[piece][start] if in_bounds else shaped(piece, start)
        return {*_occupied(board, (end for end, block in steps if block is None or board[block] == EMPTY))}
    screens = 1 if piece in "cC" else 0
    lines = (_occupied(board, ray) for ray in RAYS[start])
    return {line[screens] for line in lines if len(line) > screens}


def bearing_on(board: str, point: int, side: int) -> set[int]:
    """This side's pieces that attack or protect the one on the point."""
    return {start for start in men(board, side) if point in targets(board, start)}


def shields(board: str, side: int) -> set[int]:
    """The pieces of either colour that each keep a chariot, cannon or horse from checking this side."""
    general, found = board.index(GENERALS[side]), set()
    chariot, cannon, horse = ("rcn", "RCN")[side]
    for ray in RAYS[general]:
        line = _occupied(board, ray)
        for piece, between in ((chariot, 1), (cannon, 2)):
            if len(line) > between and board[line[between]] == piece:
                found.update(line[:between])
    legs = (leg for start, piece, leg in STEPPERS[side][general] if board[start] == piece == horse)
    return found | {leg for leg in legs if leg is not None and board[leg] != EMPTY}


def pinned(board: str, side: int) -> set[int]:
    """This side's shields, and its only other piece on a file that the two generals share."""
    own = set(men(board, side))
    general, other = (board.index(GENERALS[each]) for each in (side, 1 - side))
    on_the_file = {point for point in own - {general} if point % FILES == general % FILES == other % FILES}
    return (shields(board, side) & own) | (on_the_file if len(on_the_file) == 1 else set())


def is_clear_file(board: str, one: int, other: int) -> bool:
    low, high = sorted((one, other))
    return low % FILES == high % FILES and not _occupied(board, range(low + FILES, high, FILES))


def _occupied(board: str, points: Iterable[int]) -> list[int]:
    return [point for point in points if board[point] != EMPTY]
