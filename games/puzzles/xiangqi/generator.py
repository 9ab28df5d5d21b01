"""Make xiangqi mates: set out a middlegame in which both sides attack, and keep it if one check wins."""

from collections.abc import Hashable, Set
from random import Random

from games.puzzles import book
from games.puzzles.making import Made
from games.puzzles.xiangqi.solver import Position, Solver
from games.rules.board.xiangqi import fen
from games.rules.board.xiangqi.board import BLACK, EMPTY, FILES, POINT_NAMED, POINTS, RANKS, RED, leap_of
from games.rules.board.xiangqi.moves import GENERALS, in_check

THREAT = 2
"""Black would mate by checks in so many moves, if it were Black's turn."""
_LEVELS = {1: 1, 2: 1, 3: 2, 4: 3, 5: 4, 6: 5, 7: 5}
"""By the moves to mate."""
_SHARE_IN_ONE = 0.15
_FEWEST_CHECKS = 3
_MOST_NODES = 12
_MOST_VISITED = 600
_QUIET_MOVES = 3
"""With so many moves left, or fewer, a puzzle must have no win that its terms would refuse."""

# Points are Red's, and one that is named twice is twice as likely.
_GENERAL = "e0 e0 e0 e0 e0 e0 d0 d0 f0 f0 e1 d1 f1"
_ADVISORS = ("d0 f0", "d0 e1", "d0 e1", "f0 e1", "f0 e1", "e1 d2", "e1 f2", "e1", "d0", "f0")
_ELEPHANTS = (
    "c0 e2",
    "c0 e2",
    "g0 e2",
    "g0 e2",
    "c0 g0",
    "e2 c4",
    "e2 g4",
    "e2 a2",
    "g0 i2",
    "e2",
    "c0",
    "g0",
)
_ATTACKING_RANKS = {"R": (4, 5, 6, 6, 7, 8, 8, 9), "C": (2, 4, 5, 6, 6, 7, 9, 9), "N": (5, 5, 6, 6, 7, 7, 8)}
_WORTH = {"R": 9, "C": 4, "N": 4}


def make(random: Random, wanted: Set[int]) -> Made | None:
    board, solver = _middlegame(random), Solver()
    for moves in _LEVELS:
        if solver.visited > _MOST_VISITED:
            return None
        if solver.mates(board, moves):
            break
    else:
        return None
    if (level := _LEVELS[moves]) not in wanted or (moves == 1 and random.random() > _SHARE_IN_ONE):
        return None
    built = book.build(Position(board, moves), solver.judge, _MOST_NODES)
    if not built or len(book.right_moves(built[0][0])) > 1:
        return None
    solution, positions = built
    if any(solver.wins_quietly(*each) for each in reversed(positions) if each.left <= _QUIET_MOVES):
        return None
    difficulty = 100 * moves + book.surprise(solution)
    return Made(
        level, moves, fen.write(board, RED), book.written(solution), difficulty, _idea(board, solution)
    )


def prove(position: str, moves: int) -> str | None:
    board, solver = fen.read(position)[0], Solver()
    is_shortest = solver.shortest(board, moves) == moves
    built = is_shortest and book.build(Position(board, moves), solver.judge, _MOST_NODES)
    return book.written(built[0]) if built else None


def _middlegame(random: Random) -> str:
    """Nobody is in check, Red has a choice of checks and is not a piece ahead, and Black threatens mate."""
    while True:
        points = [EMPTY for _point in POINTS]
        pieces = [random.sample("RRCCNN", random.randint(3, 5)) for _side in (RED, BLACK)]
        red, black = (sum(_WORTH[piece] for piece in army) for army in pieces)
        if not -_WORTH["R"] <= red - black <= 1:
            continue
        for side in (RED, BLACK):
            _set_out_home(random, points, side)
        for side in (RED, BLACK):
            for piece in pieces[side]:
                attacks = random.random() < (0.9 if side == RED else 0.65)
                ranks = _ATTACKING_RANKS[piece] if attacks else range(RANKS // 2)
                while not _put(points, piece, side, random.choice(ranks) * FILES + random.randrange(FILES)):
                    continue
        board = "".join(points)
        if in_check(board, RED) or in_check(board, BLACK) or len(Solver().checks(board)) < _FEWEST_CHECKS:
            continue
        if Solver(BLACK).mates(board, THREAT):
            return board


def _set_out_home(random: Random, points: list[str], side: int) -> None:
    _put(points, "K", side, POINT_NAMED[random.choice(_GENERAL.split())])
    for piece, formations in (("A", _ADVISORS), ("B", _ELEPHANTS)):
        for name in random.choice(formations).split():
            _put(points, piece, side, POINT_NAMED[name])
    for file in random.sample(range(0, FILES, 2), random.randint(1, 4)):
        has_crossed = 0 < file < FILES - 1 and random.random() < 0.25
        rank = random.randint(5, 7) if has_crossed else random.choice((3, 3, 3, 4))
        # A soldier cannot pass the one that faces it without leaving its file.
        _put(points, "P", side, rank * FILES + file + (random.choice((-1, 1)) if has_crossed else 0))


def _put(points: list[str], piece: str, side: int, point: int) -> bool:
    """`point` is as Red would see it."""
    at = point if side == RED else FILES * RANKS - 1 - point
    if is_free := points[at] == EMPTY:
        points[at] = piece if side == RED else piece.lower()
    return is_free


def _idea(board: str, solution: book.Book) -> Hashable:
    """The first piece, and where the general stands and each check lands, whichever way round."""
    leaps = [leap_of(node[0].move) for node in book.main_line(solution)]
    points = [divmod(point, FILES) for point in (board.index(GENERALS[BLACK]), *(end for _, end in leaps))]
    return board[leaps[0][0]], *min(points, [(rank, FILES - 1 - file) for rank, file in points])
