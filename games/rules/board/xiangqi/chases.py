"""Which pieces a move chases (捉), for `repetition` and the coach. See docs/reference/games/xiangqi.md.

Attacks are read from the pieces' lines, not from the legal moves: a check forbids most captures for a
moment, and an attack that it interrupts is no new one afterwards.
"""

from collections.abc import Iterator

from games.rules.board.xiangqi import lines
from games.rules.board.xiangqi.board import ARMIES, EMPTY, RAYS, Leap, has_crossed, moved, shaped, side_of
from games.rules.board.xiangqi.moves import GENERALS

_WORTH_MORE = {"N": "R", "C": "R", "A": "RNC", "B": "RNC"}
"""What each kind would gladly take even if it were taken back."""


def chased(before: str, leap: Leap) -> set[int]:
    board, side = moved(before, leap), side_of(before[leap[0]])
    found = {prey for hunter, prey in _new_attacks(before, board, leap) if _would_win(board, hunter, prey)}
    for shield in lines.shields(board, 1 - side) - lines.shields(before, 1 - side):
        is_own = board[shield] in ARMIES[side]
        found.update(_taken_with_check(board, shield) if is_own else _exposed_by_pin(board, shield))
    return found


def _new_attacks(before: str, board: str, leap: Leap) -> Iterator[Leap]:
    """By the piece that moved, or by one that it has uncovered or given a screen."""
    start, end = leap
    side = side_of(board[end])
    for hunter in lines.men(board, side):
        if board[hunter] in "KPkp":
            continue
        if hunter != end:
            old = lines.targets(before, hunter, in_bounds=False)
            new = lines.targets(board, hunter, in_bounds=False) - old
        else:
            # Closing in along the line of an attack does not make it new.
            ahead = [point for ray in RAYS[start] if end in ray for point in ray]
            new = lines.targets(board, hunter).difference(ahead)
        yield from ((hunter, prey) for prey in new if _is_prey(board, prey, 1 - side))


def _is_prey(board: str, point: int, side: int) -> bool:
    """One of this side's pieces that may not be chased for ever."""
    piece = board[point]
    return piece in ARMIES[side] and piece not in GENERALS and (piece not in "Pp" or has_crossed(point, side))


def _would_win(board: str, hunter: int, prey: int) -> bool:
    if board[prey].upper() in _WORTH_MORE.get(board[hunter].upper(), ""):
        return True
    side = side_of(board[prey])
    pinned = lines.pinned(board, side)
    if _offers_exchange(board, hunter, prey, is_pinned=prey in pinned):
        return False
    taken = moved(board, (hunter, prey))
    protectors = lines.bearing_on(taken, prey, side) - pinned
    # A general cannot take back where it would face the other.
    if lines.is_clear_file(taken, prey, board.index(GENERALS[1 - side])):
        protectors.discard(board.index(GENERALS[side]))
    return not protectors


def _offers_exchange(board: str, hunter: int, prey: int, *, is_pinned: bool) -> bool:
    """兑: like attacks like, and the other could take first."""
    if board[hunter] != board[prey].swapcase():
        return False
    # The points that can block a horse's leg are the four at the corners of its target.
    if board[hunter] in "Nn" and any(board[corner] != EMPTY for corner, _block in shaped("A", hunter)):
        return hunter in lines.targets(board, prey)
    return not is_pinned


def _exposed_by_pin(board: str, shield: int) -> Iterator[int]:
    """The attacked pieces that one which has just been pinned was protecting (假根)."""
    side = side_of(board[shield])
    tied = lines.shields(board, 1 - side)
    for ward in lines.targets(board, shield, in_bounds=False):
        if _is_prey(board, ward, side) and lines.bearing_on(board, ward, 1 - side) - tied:
            yield ward


def _taken_with_check(board: str, shield: int) -> Iterator[int]:
    """What a piece could capture while it uncovers a check (抽), which only the general could take back."""
    side = side_of(board[shield])
    general = board.index(GENERALS[1 - side])
    for prey in lines.targets(board, shield) - {general}:
        if board[prey] in ARMIES[1 - side]:
            retaken = moved(moved(board, (shield, prey)), (general, prey))
            if prey not in lines.targets(board, general) or lines.bearing_on(retaken, prey, side):
                yield prey
