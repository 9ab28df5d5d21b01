"""What a stone on each free point would be worth to either side, kept up to date move by move."""

from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from games.rules.board.gomoku.board import (
    BLACK,
    DIRECTIONS,
    EMPTY,
    NAMES,
    POINT_NAMED,
    REACH,
    WHITE,
    board_of,
    line,
    placed,
)
from games.rules.board.gomoku.renju import FOURS
from games.rules.board.gomoku.shapes import Shape, read

# A point's worth says, by its size, the strongest thing that it makes.
FIVE, UNSTOPPABLE, FOUR_THREE, TWO_THREES = 1_000_000, 100_000, 10_000, 2_000
BARRED = -1
"""It looks forbidden. The rules have the last word on false threes."""
_WORTHS = {Shape.CLOSED_TWO: 4, Shape.TWO: 22, Shape.CLOSED_THREE: 20, Shape.THREE: 90, Shape.FOUR: 80}


class Prospect(NamedTuple):
    worths: tuple[int, int]
    fours: tuple[bool, bool]
    """Whether it makes a four for each side, which forces the reply."""


class Field:
    """A board with its prospects. Points too far from any stone to matter are left out."""

    def __init__(
        self, board: str, is_renju: bool, shapes: dict[int, int], prospects: dict[int, Prospect]
    ) -> None:
        self.board, self.is_renju, self.prospects = board, is_renju, prospects
        self._shapes = shapes
        """A byte for each direction, with half of it for each side's shape."""

    @classmethod
    def of(cls, moves: Sequence[str], *, is_renju: bool) -> "Field":
        field = cls(board_of(moves), is_renju, {}, {})
        field._survey({sight for move in moves for sight in _in_sight(POINT_NAMED[move])})
        return field

    def after(self, point: int, side: int) -> "Field":
        field = Field(
            placed(self.board, point, side), self.is_renju, self._shapes.copy(), self.prospects.copy()
        )
        field.prospects.pop(point, None)
        field._survey(_in_sight(point))
        return field

    def shapes(self, point: int, side: int) -> list[Shape]:
        return _unpacked(self._shapes.get(point, 0), side)

    def _survey(self, sights: Iterable[tuple[int, int, int]]) -> None:
        board, shapes, is_renju = self.board, self._shapes, self.is_renju
        for point, direction, shift in sights:
            if board[point] == EMPTY:
                old = shapes.get(point, 0)
                new = old & ~(255 << shift) | _packed(line(board, point, direction), is_renju) << shift
                if new != old:
                    shapes[point], self.prospects[point] = new, _prospect(new, is_renju)


@cache
def _in_sight(stone: int) -> list[tuple[int, int, int]]:
    """The points that could share a five with a stone, each with that line's direction and its byte."""
    return [
        (stone + steps * direction, direction, 8 * index)
        for index, direction in enumerate(DIRECTIONS)
        for steps in range(1 - REACH, REACH)
        if stone + steps * direction in NAMES and steps
    ]


@lru_cache(maxsize=2**15)
def _packed(cells: str, is_renju: bool) -> int:
    return read(cells, BLACK, is_renju).shape | read(cells, WHITE, False).shape << 4


_SHAPES = list(Shape)


def _unpacked(packed: int, side: int) -> list[Shape]:
    return [_SHAPES[packed >> shift & 15] for shift in range(4 * side, 32, 8)]


@lru_cache(maxsize=2**15)
def _prospect(packed: int, is_renju: bool) -> Prospect:
    black, makes_black_four = _worth(packed & 0x0F0F0F0F, is_renju)
    white, makes_white_four = _worth(packed >> 4 & 0x0F0F0F0F, False)
    return Prospect((black, white), (makes_black_four, makes_white_four))


@cache
def _worth(packed: int, is_restricted: bool) -> tuple[int, bool]:
    shapes = _unpacked(packed, 0)
    fours, threes = sum(FOURS.get(shape, 0) for shape in shapes), shapes.count(Shape.THREE)
    if Shape.FIVE in shapes:
        return FIVE, True
    if is_restricted and (Shape.OVERLINE in shapes or fours > 1 or threes > 1):
        return BARRED, False
    worths = sorted(_WORTHS.get(shape, 0) for shape in shapes)
    # Lines that cross are worth more than the same lines apart.
    worth = sum(worths) + min(worths[-2], 30)
    if fours > 1 or Shape.STRAIGHT_FOUR in shapes:
        worth += UNSTOPPABLE
    elif fours and threes:
        worth += FOUR_THREE
    elif threes > 1:
        worth += TWO_THREES
    return worth, fours > 0
