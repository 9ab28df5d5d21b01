"""Find freestyle gomoku wins in which every move makes a four (VCF), for the generator and refutations.

A set of points is a number, with a bit for each. A window is five points in a line.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from games.rules.board.gomoku.board import DIRECTIONS, NAMES, POINT_NAMED

_RUNS = (range(start, start + 5 * step, step) for start in sorted(NAMES) for step in DIRECTIONS)
LINES = [run for run in _RUNS if all(point in NAMES for point in run)]
WINDOWS = [sum(1 << point for point in line) for line in LINES]
_BOARD = sum(1 << point for point in NAMES)
_SHAPES = {step: sum(1 << place * step for place in range(5)) for step in DIRECTIONS}


class Position(NamedTuple):
    own: int
    """The stones of the player to move."""
    other: int
    left: int
    """The moves in which to win, the five included."""


def stones(moves: Sequence[str]) -> tuple[int, int]:
    """Those of the player to move, and the other's."""
    black, white = (sum(1 << POINT_NAMED[move] for move in moves[side::2]) for side in (0, 1))
    return (white, black) if len(moves) % 2 else (black, white)


def each_of(points: int) -> Iterator[int]:
    while points:
        yield (lowest := points & -points)
        points ^= lowest


def name_of(point: int) -> str:
    return NAMES[point.bit_length() - 1]


@lru_cache(maxsize=4096)
def threats(own: int, other: int) -> tuple[int, dict[int, int]]:
    """The points that make five; and each point that makes a four, with those that would then make five."""
    fives, fours = 0, dict[int, int]()
    for window in _promising(own, other):
        if (gaps := window & ~own).bit_count() == 1:
            fives |= gaps
        else:
            for point in each_of(gaps):
                fours[point] = fours.get(point, 0) | gaps ^ point
    return fives, fours


def _promising(own: int, other: int) -> Iterator[int]:
    """The windows with three own stones or more and none of the other's, a whole direction at a time."""
    usable = _BOARD & ~other
    for step, shape in _SHAPES.items():
        starts, one, two, three = usable, 0, 0, 0
        for shift in range(0, 5 * step, step):
            stone = own >> shift
            starts &= usable >> shift
            one, two, three = one | stone, two | one & stone, three | two & stone
        for start in each_of(starts & three):
            yield start * shape


def open_fours(own: int, other: int) -> list[int]:
    """The points that make a four which one stone cannot stop."""
    return [point for point, fives in threats(own, other)[1].items() if fives.bit_count() > 1]


@lru_cache(maxsize=4096)
def wins(own: int, other: int, left: int) -> bool:
    fives, fours = threats(own, other)
    if fives or left < 2:
        return bool(fives and left)
    must_block = threats(other, own)[0]
    return any(
        wins(own | point, other | made & -made, left - 1)
        for point, made in fours.items()
        if not must_block & ~point
    )


def shortest(own: int, other: int, most: int) -> int | None:
    return next((left for left in range(1, most + 1) if wins(own, other, left)), None)


def judge(position: Position) -> Iterator[tuple[str, str | None, Position | None]]:
    """For a book: every five, or else every four. The defender makes five if it can, and otherwise blocks."""
    own, other, left = position
    fives, fours = threats(own, other)
    if fives:
        yield from ((name_of(point), None, None) for point in each_of(fives))
        return
    for point, made in fours.items():
        counter = threats(other, own)[0] & ~point
        reply = next(each_of(counter or made))
        after = Position(own | point, other | reply, left - 1)
        yield name_of(point), name_of(reply), after if not counter and wins(*after) else None


def quick_win(own: int, other: int) -> list[str]:
    """The line in which the player to move makes five at once or by an open four. Empty if there is none."""
    if left := shortest(own, other, 2):
        for move, reply, after in judge(Position(own, other, left)):
            if reply is None:
                return [move]
            if after:
                return [move, reply, *quick_win(after.own, after.other)]
    return []
