"""Make gomoku puzzles from games between two casual players, where a win by fours beats an open three."""

from collections.abc import Hashable, Iterator
from random import Random

from games.puzzles import book
from games.puzzles.gomoku import solver
from games.puzzles.gomoku.solver import LINES, Position
from games.puzzles.making import Made
from games.rules.board.gomoku.board import DIRECTIONS, NAMES, POINT_NAMED, POINTS

_MOVES = {1: (3,), 2: (4,), 3: (5,), 4: (6,), 5: (7, 8, 9)}
_MOST_NODES = 24
_PLIES = range(14, 64)
_BUILDING = (1, 7, 36, 20, 0, 0)
"""What a window is worth to the player who has so many stones in it. Fours are kept for later."""
_BLOCKING = (0, 4, 16, 25, 0, 0)
_WINDOWS_AT = {point: [at for at, line in enumerate(LINES) if point in line] for point in POINTS}
_AROUND = {point: sum(1 << point + step | 1 << point - step for step in DIRECTIONS) for point in POINTS}


def make(random: Random, level: int) -> Made | None:
    for game in _facing_a_three(random):
        own, other = solver.stones(game)
        if (moves := solver.shortest(own, other, max(_MOVES[level]))) not in _MOVES[level]:
            continue
        assert moves
        if not (built := book.build(Position(own, other, moves), solver.judge, _MOST_NODES)):
            continue
        solution, positions = built
        right, fours = len(book.right_moves(solution[0])), len(solution[0])
        if right <= 2 and fours >= 3 * right and all(map(_is_urgent, positions)):
            difficulty = 100 * moves + book.surprise(solution)
            return Made(level, moves, " ".join(game), book.written(solution), difficulty, _idea(solution))
    return None


def prove(position: str, moves: int) -> str | None:
    own, other = solver.stones(position.split())
    is_shortest = solver.shortest(own, other, moves) == moves
    built = is_shortest and book.build(Position(own, other, moves), solver.judge, _MOST_NODES)
    return book.written(built[0]) if built else None


def _is_urgent(position: Position) -> bool:
    """The defender's threat stands until the open four, so that there is never time for a quiet move."""
    own, other, left = position
    return left <= 2 or solver.wins(other, own, 2)


def _facing_a_three(random: Random) -> Iterator[list[str]]:
    """Play a game, and give its moves whenever the player to move must answer an open three."""
    game, free = list[str](), list(POINTS)
    counts = [[0] * len(LINES), [0] * len(LINES)]
    while len(game) < _PLIES.stop:
        own, other = solver.stones(game)
        if solver.threats(own, other)[0]:
            return
        if forced := [*solver.each_of(solver.threats(other, own)[0])]:
            candidates = [point.bit_length() - 1 for point in forced]
        elif solver.open_fours(own, other):
            return
        elif forced := solver.open_fours(other, own):
            if len(game) in _PLIES:
                yield game
            candidates = [point.bit_length() - 1 for point in forced]
        else:
            candidates = [point for point in free if _AROUND[point] & (own | other)] or free[:1]
        ours, theirs = counts[len(game) % 2], counts[1 - len(game) % 2]
        point = max(candidates, key=lambda at: _worth(at, ours, theirs) * random.uniform(0.6, 1))
        for window in _WINDOWS_AT[point]:
            ours[window] += 1
        free.remove(point)
        game.append(NAMES[point])


def _worth(point: int, ours: list[int], theirs: list[int]) -> int:
    worth = 0
    for window in _WINDOWS_AT[point]:
        if not theirs[window]:
            worth += _BUILDING[ours[window]]
        elif not ours[window]:
            worth += _BLOCKING[theirs[window]]
    return worth


def _idea(solution: book.Book) -> Hashable:
    """The shape of the main line, wherever it lies."""
    branches = [node[0] for node in book.main_line(solution)]
    points = [POINT_NAMED[name] for move, reply, _node in branches for name in (move, reply) if name]
    return tuple(point - points[0] for point in points)
