import os
import re
import shutil
from random import Random
from subprocess import PIPE, Popen

import pytest

from games.puzzles.catalogue import KINDS
from games.puzzles.contract import SOLVER, Verdict
from games.puzzles.xiangqi.solver import Solver
from games.rules.board.common.state import moving
from games.rules.board.xiangqi import fen
from games.rules.board.xiangqi.board import BLACK, RED, leap_of, moved, name_of
from games.rules.board.xiangqi.moves import in_check, legal
from tests.support.fairy import their_move

KIND = KINDS["xiangqi"]
ENGINE = shutil.which("fairy-stockfish", path=f"{os.environ['PATH']}{os.pathsep}/usr/games")


def wins_by(board, leap, left):
    """A plain search of every legal move, whether it checks or not."""
    board = moved(board, leap)
    replies = (moved(board, reply) for reply in legal(board, BLACK))
    return all(
        left > 1 and any(wins_by(after, each, left - 1) for each in legal(after, RED)) for after in replies
    )


def test_the_solver_finds_every_check():
    for puzzle in KIND.puzzles:
        board, _side = fen.read(puzzle.position)
        for side in (RED, BLACK):
            checks = [leap for leap in legal(board, side) if in_check(moved(board, leap), 1 - side)]
            assert [leap for leap, _after in Solver(side).checks(board)] == checks


def test_every_legal_move_of_a_short_mate_is_right_just_when_a_plain_search_wins_with_it():
    for puzzle in Random(5).sample([each for each in KIND.puzzles if each.moves <= 2], 4):
        attempt, (board, _side) = KIND.start(puzzle), fen.read(puzzle.position)
        answers = [KIND.answer(attempt, moving(move)) for move in KIND.choices(attempt)["moves"]]
        for leap, answer in zip(legal(board, RED), answers, strict=True):
            assert (answer.verdict is not Verdict.WRONG) == wins_by(board, leap, puzzle.moves)
        counter_mates = [
            each.refutation for each in answers if each.refutation and "first" in each.refutation.text.message
        ]
        assert counter_mates
        assert all(KIND.game.outcome(each.line[-1].state).points[SOLVER] < 0 for each in counter_mates)


@pytest.fixture
def ask():
    """Send Fairy-Stockfish some commands, and read up to a line that begins with `last`."""
    if not ENGINE:
        pytest.skip("Fairy-Stockfish is not installed")
    with Popen([ENGINE], stdin=PIPE, stdout=PIPE, text=True, bufsize=1) as engine:

        def ask(commands, last):
            engine.stdin.write(f"{commands}\n")
            said = [next(engine.stdout)]
            while not said[-1].startswith(last):
                said.append(next(engine.stdout))
            return "".join(said)

        ask("uci\nsetoption name UCI_Variant value xiangqi\nisready", "readyok")
        yield ask


def assert_mates(ask, solver, position, board, left):
    """Follow the solver's checks against every defence. The engine plays them and lists the legal moves."""

    def their_moves(position):
        return set(re.findall(r"(?m)^(\w+): 1$", ask(f"{position}\ngo perft 1", "Nodes")))

    left = solver.shortest(board, left)
    assert left, position
    move = next(
        name_of(leap)
        for leap, checked in solver.checks(board)
        if all(solver.mates(after, left - 1) for _reply, after in solver.replies(checked))
    )
    assert their_move(move) in their_moves(position), position
    position, board = f"{position} {their_move(move)}", moved(board, leap_of(move))
    replies = {their_move(name_of(leap)): after for leap, after in solver.replies(board)}
    assert set(replies) == their_moves(position), position
    for reply, after in replies.items():
        assert_mates(ask, solver, f"{position} {reply}", after, left - 1)


@pytest.mark.slow
def test_every_puzzle_mates_in_time_against_every_defence_that_fairy_stockfish_allows(ask):
    for puzzle in KIND.puzzles:
        board, _side = fen.read(puzzle.position)
        assert_mates(ask, Solver(), f"position fen {puzzle.position} moves", board, puzzle.moves)


@pytest.mark.slow
def test_fairy_stockfishs_own_search_finds_each_short_mate(ask):
    """Its pruning hides long sacrifices for millions of nodes, so those are left to the test above."""
    for puzzle in (each for each in KIND.puzzles if each.moves <= 3):
        said = ask(f"position fen {puzzle.position}\ngo mate {puzzle.moves} nodes 1000000", "bestmove")
        assert re.findall(r"score (\w+ -?\d+)", said)[-1] == f"mate {puzzle.moves}", puzzle
        assert re.findall(r"bestmove (\w+)", said) == [their_move(puzzle.solution[:4])], puzzle
