from random import Random

import pytest

from games.puzzles.catalogue import KINDS
from games.puzzles.contract import SOLVER, Verdict
from games.rules.board.common.state import moving
from games.rules.board.gomoku.board import (
    DIRECTIONS,
    EMPTY,
    NAMES,
    POINT_NAMED,
    STONES,
    board_of,
    line,
    placed,
    rows_through,
)

KIND = KINDS["gomoku"]


def fives(board, side, points=NAMES):
    return [
        point
        for point in points
        if board[point] == EMPTY
        and any(STONES[side] * 5 in line(placed(board, point, side), point, way) for way in DIRECTIONS)
    ]


def wins_by(board, side, point, left):
    """A plain search of the rules' own board, for a win by fours that begins at this point."""
    if fives(board, side, [point]):
        return True
    if left < 2 or all(line(board, point, way).count(STONES[side]) < 3 for way in DIRECTIONS):
        return False
    board = placed(board, point, side)
    blocks = fives(board, side, [point + step * way for way in DIRECTIONS for step in range(-4, 5)])
    if not blocks or fives(board, 1 - side):
        return False
    board = placed(board, blocks[0], 1 - side)
    return any(wins_by(board, side, at, left - 1) for at in NAMES if board[at] == EMPTY)


@pytest.mark.slow
def test_every_point_is_right_just_when_a_plain_search_wins_from_it():
    for puzzle in Random(3).sample([each for each in KIND.puzzles if each.moves <= 4], 2):
        attempt, moves = KIND.start(puzzle), puzzle.position.split()
        for point, name in NAMES.items():
            if name not in moves:
                is_right = KIND.answer(attempt, moving(name)).verdict is Verdict.RIGHT
                assert is_right == wins_by(board_of(moves), len(moves) % 2, point, puzzle.moves)


def test_every_puzzle_is_a_legal_game_in_which_an_idle_move_loses():
    for puzzle in KIND.puzzles:
        attempt, moves = KIND.start(puzzle), puzzle.position.split()
        assert len(set(moves)) == len(moves)
        board = board_of(moves)
        assert all(len(row) < 5 for move in moves for row in rows_through(board, POINT_NAMED[move]))
        corner = next(name for name in ("a1", "o15", "a15", "o1") if name not in moves)
        refutation = KIND.answer(attempt, moving(corner)).refutation
        assert KIND.game.outcome(refutation.line[-1].state).points[SOLVER] < 0
