"""Pictures of a board, for the rules pages."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

Point = tuple[int, int]
"""A column from the left and a row from the top."""

_CELL = 100
"""Of the boards in static/art/boards.svg."""


class Diagram(NamedTuple):
    """A part of a board, in the units of its art."""

    board: str
    window: str
    men: Sequence[tuple[int, int, str]]
    dots: Sequence[Point]
    crosses: Sequence[Point]


def diagram(
    board: str,
    window: tuple[int, int, int, int],
    men: Iterable[tuple[Point, str]],
    dots: Iterable[Point] = (),
    crosses: Iterable[Point] = (),
) -> Diagram:
    """`window` is the left column, the top row, and how many of each."""

    def corner(point: Point) -> Point:
        return point[0] * _CELL, point[1] * _CELL

    return Diagram(
        board,
        " ".join(str(part * _CELL) for part in window),
        [(*corner(point), face) for point, face in men],
        [*map(corner, dots)],
        [*map(corner, crosses)],
    )
