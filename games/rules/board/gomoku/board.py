"""The board, as one string with a border wide enough that any line through a point is a slice."""

from collections.abc import Iterable, Iterator

SIZE = 15
REACH = 5
"""How far a line is read each way: to the end of any five, and one more to tell it from an overline."""
STONES = "xo"
"""Black's and White's."""
BLACK, WHITE = 0, 1
EMPTY, EDGE = ".", "#"

_WIDTH = SIZE + REACH
_FIRST = REACH * (_WIDTH + 1)
DIRECTIONS = (1, _WIDTH, _WIDTH + 1, _WIDTH - 1)
CLEAR = EDGE * _FIRST + (EMPTY * SIZE + EDGE * REACH) * SIZE + EDGE * _FIRST


def column_and_row(point: int) -> tuple[int, int]:
    """From 0, at the bottom left."""
    row, column = divmod(point - _FIRST, _WIDTH)
    return column, row


def _name(point: int) -> str:
    column, row = column_and_row(point)
    return f"{'abcdefghijklmno'[column]}{row + 1}"


def _from_centre(point: int) -> int:
    return sum((each - SIZE // 2) ** 2 for each in column_and_row(point))


POINTS = sorted((point for point, cell in enumerate(CLEAR) if cell == EMPTY), key=_from_centre)
"""From the centre outward."""
NAMES = {point: _name(point) for point in POINTS}
POINT_NAMED = {name: point for point, name in NAMES.items()}


def placed(board: str, point: int, side: int) -> str:
    return board[:point] + STONES[side] + board[point + 1 :]


def board_of(moves: Iterable[str]) -> str:
    cells = list(CLEAR)
    for ply, move in enumerate(moves):
        cells[POINT_NAMED[move]] = STONES[ply % 2]
    return "".join(cells)


def line(board: str, point: int, direction: int) -> str:
    return board[point - REACH * direction : point + REACH * direction + 1 : direction]


def rows_through(board: str, point: int) -> Iterator[range]:
    """The unbroken row of this point's colour in each direction."""
    for direction in DIRECTIONS:
        first = last = point
        while board[first - direction] == board[point]:
            first -= direction
        while board[last + direction] == board[point]:
            last += direction
        yield range(first, last + 1, direction)
