"""What holds for every kind of puzzle."""

import json
from collections import Counter
from importlib import import_module
from itertools import islice
from random import Random

import pytest

from games.puzzles import making
from games.puzzles.catalogue import KINDS
from games.puzzles.contract import DATA, SOLVER, Verdict
from games.puzzles.proving import faults
from games.rules.contract import Illegal

pytestmark = pytest.mark.parametrize("kind", KINDS.values(), ids=KINDS)


def generator_of(kind):
    return import_module(f"games.puzzles.{kind.id}.generator")


def test_the_ladder_has_300_distinct_puzzles_that_rise_in_level(kind):
    levels = [puzzle.level for puzzle in kind.puzzles]
    assert len({puzzle.position for puzzle in kind.puzzles}) == len(levels) >= 300
    assert levels == sorted(levels)
    assert Counter(levels) == making.QUOTAS
    assert (DATA / f"{kind.id}.tsv").stat().st_size < 150_000


def test_every_main_line_is_legal_and_wins_in_its_stated_moves(kind):
    for puzzle in kind.puzzles:
        line = kind.explain(puzzle).line
        assert sum(ply.seat == SOLVER for ply in line) == puzzle.moves
        if kind.id != "mahjong":
            assert kind.game.outcome(line[-1].state).points[SOLVER] > 0


def test_an_attempt_is_rebuilt_from_its_stored_actions_and_ends_once(kind):
    puzzle = kind.puzzles[150]
    attempt = kind.start(puzzle)
    while not attempt.is_solved:
        assert json.dumps([kind.view(attempt.state), kind.choices(attempt)])
        vague, closer, given = kind.hints(attempt)
        assert (vague.marks, vague.action, closer.action) == ((), None, None)
        answer = kind.answer(attempt, given.action)
        attempt = kind.resume(puzzle, json.loads(json.dumps(answer.attempt.actions)))
        assert attempt == answer.attempt
    assert (answer.verdict, kind.choices(attempt), kind.finish(attempt)) == (Verdict.SOLVED, None, ())
    with pytest.raises(Illegal, match="already solved"):
        kind.answer(attempt, given.action)


def test_what_is_no_move_is_refused_and_not_marked_wrong(kind):
    attempt = kind.start(kind.puzzles[0])
    slips = [{"type": word} for word in ("pass", "show", "resign", "win", "accept", "move", "play")]
    slips += [{}, {"type": "move", "move": "z9"}, {"type": "play", "cards": ["3s"]}, {"type": "discard"}]
    for action in slips:
        with pytest.raises(Illegal):
            kind.answer(attempt, action)


def test_a_seeded_sample_is_proved_again(kind):
    for puzzle in Random(1).sample(kind.puzzles, 6):
        assert list(faults(kind, puzzle, generator_of(kind).prove)) == []


def test_the_proof_rejects_the_solution_of_another_puzzle(kind):
    puzzle = kind.puzzles[0]
    other = next(each.solution for each in kind.puzzles if each.solution != puzzle.solution)
    assert list(faults(kind, puzzle._replace(solution=other), generator_of(kind).prove))


@pytest.mark.slow
def test_the_generator_makes_the_committed_puzzles(kind):
    rows = (DATA / f"{kind.id}.tsv").read_text().splitlines()
    for made in islice(making.generate(kind.id, generator_of(kind).make), 4):
        assert made.row in rows
