"""What a stone would make on one line, by the definitions of the Renju International Federation."""

from enum import IntEnum
from functools import cache, lru_cache
from typing import NamedTuple

from games.rules.board.gomoku.board import EDGE, EMPTY, REACH, STONES

_OWN = "x"
_AS_OWN = (str.maketrans(STONES, _OWN + EDGE), str.maketrans(STONES, EDGE + _OWN))


class Shape(IntEnum):
    NOTHING = 0
    CLOSED_TWO = 1
    TWO = 2
    """活二: one more stone makes a three."""
    CLOSED_THREE = 3
    """眠三: one more makes a four, but not a straight one."""
    THREE = 4
    """活三: one more makes a straight four."""
    FOUR = 5
    """冲四: one point makes five."""
    STRAIGHT_FOUR = 6
    """活四: four in a row, and either end makes five."""
    TWO_FOURS = 7
    """On one line, as in x.xxx.x"""
    OVERLINE = 8
    """长连: six or more, where only exactly five wins."""
    FIVE = 9


class Reading(NamedTuple):
    shape: Shape
    straighteners: tuple[int, ...] = ()
    """For a three, how far along the line each point lies that makes it a straight four."""


_ONE_SHORT = {
    Shape.STRAIGHT_FOUR: Shape.THREE,
    Shape.TWO_FOURS: Shape.CLOSED_THREE,
    Shape.FOUR: Shape.CLOSED_THREE,
    Shape.THREE: Shape.TWO,
    Shape.CLOSED_THREE: Shape.CLOSED_TWO,
}


@lru_cache(maxsize=2**15)
def read(line: str, side: int, exact: bool) -> Reading:
    """For a stone at the middle of this line. With `exact`, an overline is no five."""
    cells = line.translate(_AS_OWN[side])
    # Nothing beyond the first obstacle matters.
    left, right = cells[:REACH].rpartition(EDGE)[2], cells[REACH + 1 :].partition(EDGE)[0]
    return _read(left + _OWN + right, len(left), exact)


@cache
def _read(cells: str, at: int, exact: bool) -> Reading:
    length = len(cells[:at]) - len(cells[:at].rstrip(_OWN)) + len(cells[at:]) - len(cells[at:].lstrip(_OWN))
    if length >= 5:
        return Reading(Shape.OVERLINE if exact and length > 5 else Shape.FIVE)
    further = {
        gap - at: _read(cells[:gap] + _OWN + cells[gap + 1 :], at, exact).shape
        for gap, cell in enumerate(cells)
        if cell == EMPTY and abs(gap - at) < 5
    }
    if fives := [gap for gap, shape in further.items() if shape is Shape.FIVE]:
        if len(fives) == 1:
            return Reading(Shape.FOUR)
        return Reading(Shape.STRAIGHT_FOUR if length == 4 else Shape.TWO_FOURS)
    best = max((_ONE_SHORT.get(shape, Shape.NOTHING) for shape in further.values()), default=Shape.NOTHING)
    return Reading(best, tuple(gap for gap, shape in further.items() if shape is Shape.STRAIGHT_FOUR))
