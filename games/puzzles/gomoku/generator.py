"""Make gomoku puzzles from games between two casual players, where a win by fours beats an open three."""

from collections.abc import Hashable, Iterator, Set
from itertools import islice
from random import Random

from games.puzzles import book
from games.puzzles.gomoku import solver
from games.puzzles.gomoku.solver import LINES, Position
from games.puzzles.making import Made
from games.rules.board.gomoku.board import DIRECTIONS, NAMES, POINT_NAMED, POINTS

_LEVELS = {3: 1, 4: 2, 5: 3, 6: 4, 7: 5, 8: 5}
"""By the moves to make five."""
_TRIES = 4
"""The open threes that are tried in one position."""
_MOST_NODES = 24
_MOST_FOURS = 10
"""The search grows threefold with each spare four, and the puzzle gets no better."""
_PLIES = range(14, 64)
_BUILDING = (1, 7, 36, 20, 0, 0)
"""What a window is worth to the player who has so many stones in it. Fours are kept for later."""
_BLOCKING = (0, 4, 16, 25, 0, 0)
_WINDOWS_AT = {point: [at for at, line in enumerate(LINES) if point in line] for point in POINTS}
_AROUND = {point: sum(1 << point + step | 1 << point - step for step in DIRECTIONS) for point in POINTS}


def make(random: Random, wanted: Set[int]) -> Made | None:
    lengths = [moves for moves, level in _LEVELS.items() if level in wanted]
    for game in _misjudged(random, lengths):
        own, other = solver.stones(game)
        moves = solver.shortest(own, other, max(lengths))
        if not moves or moves not in lengths:
            continue
        if not (built := book.build(Position(own, other, moves), solver.judge, _MOST_NODES)):
            continue
        solution, positions = built
        right, fours = len(book.right_moves(solution[0])), len(solution[0])
        if right <= 2 and fours >= 3 * right and all(map(_is_urgent, positions)):
            difficulty = 100 * moves + book.surprise(solution)
            return Made(
                _LEVELS[moves], moves, " ".join(game), book.written(solution), difficulty, _idea(solution)
            )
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


def _misjudged(random: Random, lengths: list[int]) -> Iterator[list[str]]:
    """Games in which the last player made an open three, overlooking a win by fours of such a length."""
    for game in _quiet_turns(random):
        own, other = solver.stones(game)
        if len(solver.threats(other, own)[1]) > _MOST_FOURS:
            continue
        if solver.shortest(other, own, max(lengths)) in lengths:
            for point in islice(_open_threes(own, other), _TRIES):
                yield [*game, NAMES[point]]


def _open_threes(own: int, other: int) -> Iterator[int]:
    near = 0
    for window in solver.WINDOWS:
        if (window & own).bit_count() == 2 and not window & other:
            near |= window & ~own
    for stone in solver.each_of(near):
        if stone not in solver.threats(own, other)[1] and solver.open_fours(own | stone, other):
            yield stone.bit_length() - 1


def _quiet_turns(random: Random) -> Iterator[list[str]]:
    """Play a game, and give its moves whenever there is neither a four nor an open three to answer."""
    game, free = list[str](), list(POINTS)
    counts = [[0] * len(LINES), [0] * len(LINES)]
    while len(game) < _PLIES.stop:
        own, other = solver.stones(game)
        if solver.wins(own, other, 2):
            return
        forced = [*solver.each_of(solver.threats(other, own)[0])] or solver.open_fours(other, own)
        if not forced and len(game) in _PLIES:
            yield game
        near = (point for point in free if _AROUND[point] & (own | other))
        candidates = [stone.bit_length() - 1 for stone in forced] or [*near] or free[:1]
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
