"""The points that Black may not play (禁手)."""

from games.rules.board.gomoku.board import BLACK, DIRECTIONS, EMPTY, NAMES, POINTS, line, placed
from games.rules.board.gomoku.shapes import Reading, Shape, read

FOURS = {Shape.FOUR: 1, Shape.STRAIGHT_FOUR: 1, Shape.TWO_FOURS: 2}


def forbidden(board: str) -> dict[str, str]:
    return {NAMES[point]: why for point in POINTS if board[point] == EMPTY and (why := foul(board, point))}


def foul(board: str, point: int) -> str | None:
    readings = _readings(board, point)
    shapes = [reading.shape for reading in readings]
    # Five wins, whatever else the stone makes.
    if not Shape.THREE <= max(shapes) < Shape.FIVE:
        return None
    if Shape.OVERLINE in shapes:
        return "overline"
    if sum(FOURS.get(shape, 0) for shape in shapes) > 1:
        return "double_four"
    if shapes.count(Shape.THREE) < 2:
        return None
    after = placed(board, point, BLACK)
    threes = sum(
        any(_can_straighten(after, point + steps * direction) for steps in reading.straighteners)
        for direction, reading in zip(DIRECTIONS, readings, strict=True)
    )
    return "double_three" if threes > 1 else None


def _can_straighten(board: str, point: int) -> bool:
    """A three is false (假活三) if the stone that would straighten it is forbidden, or makes five instead."""
    return all(each.shape is not Shape.FIVE for each in _readings(board, point)) and not foul(board, point)


def _readings(board: str, point: int) -> list[Reading]:
    return [read(line(board, point, direction), BLACK, True) for direction in DIRECTIONS]
