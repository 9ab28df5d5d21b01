"""Perpetual check and chase, against Fairy-Stockfish."""

import json
from collections import Counter
from itertools import islice

import pytest

from games.rules.board.xiangqi.board import RED, START
from games.rules.board.xiangqi.handbook import board_of
from tests.support import cycles
from tests.support.boards import Play
from tests.support.fairy import their_winner
from tests.support.hall import ROOT

CHECKS = ("Kd0 ke9 Ra8", "a8a9 e9e8 a9a8 e8e9")
SHUTTLE = "b4a4 a7b7 a4b4 b7a7"
DRAW, CHASE, BLACK_CHASES = ("repetition", None), ("perpetual_chase", 1), ("perpetual_chase", 0)
CYCLES = {
    "perpetual check loses": (*CHECKS, ("perpetual_check", 1)),
    "idle moves draw": ("Kd0 kf9 Ra0 ri9", "a0a1 i9i8 a1a0 i8i9", DRAW),
    "one check and one idle move draw": ("Kd0 ke9 Ra5", "a5e5 e9f9 e5a5 f9e9", DRAW),
    "chasing an unprotected piece loses": ("Kd0 kf9 Rb4 ca7", SHUTTLE, CHASE),
    "Black loses by chasing too": ("Kd0 kf9 Ca4 ra7", "a4b4 a7b7 b4a4 b7a7", BLACK_CHASES),
    "a protected piece is not chased": ("Kd0 kf9 Rb4 ca7 rh7", SHUTTLE, DRAW),
    "a pinned protector is none": ("Kd0 kf9 Rb4 ca7 rf7 Rf1", SHUTTLE, CHASE),
    "a cannon may not chase even a protected chariot": (
        "Kd0 kf9 Cb2 Pa5 Nb5 ra7 rh7",
        "b2a2 a7b7 a2b2 b7a7",
        CHASE,
    ),
    "offering an exchange is no chase": ("Kd0 kf9 Rb4 ra7", SHUTTLE, DRAW),
    "a soldier may chase": ("Kd0 kf9 Pb6 ca7", "b6a6 a7b7 a6b6 b7a7", DRAW),
    "a soldier at home may be chased": ("Kd0 kf9 Rb2 pa6 pb6", "b2a2 f9f8 a2b2 f8f9", DRAW),
    "chasing two pieces by turns draws": ("Kd0 kf9 Rb4 ca7 nb8", "b4a4 f9f8 a4b4 f8f9", DRAW),
    "an attack that a check interrupted is not new": ("Ke1 Be2 Pe7 ke9 re3 pc4", "e1f1 e3f3 f1e1 f3e3", DRAW),
    "nor is it a chase to block checks": ("Ke1 Ng2 Rf3 kf9 cf7 rg4", "f3h3 f7g7 h3f3 g7f7", DRAW),
    "a move that checks can chase as well": ("Ke0 Af2 kf8 re3 rf6", "e0d0 e3f3 d0e0 f3e3", BLACK_CHASES),
    "uncovering an attack chases": ("Kf0 Ad0 Re6 kd8 nf2", "d0e1 f2e0 e1d0 e0f2", CHASE),
    "a chariot chases by pinning a protector": (
        "Ke0 Be2 Na5 kf7 ra8 pc5",
        "a5c4 a8e8 c4a5 e8a8",
        BLACK_CHASES,
    ),
    "so does a cannon": ("Ke0 Ae1 Be2 Nd2 ke9 ce5 rd3", "e0d0 e5d5 d0e0 d5e5", BLACK_CHASES),
    "a cannon's screen chases if it could capture with check": (
        "Ke2 Ad2 Cd9 Ra9 kf9 pe1",
        "a9a1 e1d1 a1a9 d1e1",
        CHASE,
    ),
    "so does a piece that blocks its own horse's check": (
        "Kd0 Nc5 Nd8 ke9 rb9",
        "c5d7 b9b3 d7c5 b3b9",
        CHASE,
    ),
    "a capture with check that the general takes back is no chase": (
        "Kd0 Cf0 Pf5 kf7 nd2 rf3",
        "f0e0 f3d3 e0f0 d3f3",
        DRAW,
    ),
    "unless the general may not take back": ("Kf1 Af0 Ci9 ke9 cf6 rf7", "i9f9 f6f2 f9i9 f2f6", BLACK_CHASES),
    "a piece between the generals protects nothing": ("Kd0 Re4 kd8 cf7 nd6", "e4f4 f7e7 f4e4 e7f7", CHASE),
    "a general protects nothing that faces the other": ("Ke0 Re4 kd7 bg5", "e4e5 g5e7 e5e4 e7g5", CHASE),
    "a pinned chariot is offered no exchange": ("Kd2 Ra9 Rd6 ke9 rb9", "d6b6 b9d9 b6d6 d9b9", CHASE),
    "nor is a horse whose leg is blocked": ("Ke0 Ne5 Ne7 ke8 nd9 cc2", "e7c8 d9c7 c8e7 c7d9", BLACK_CHASES),
    "an advisor may not chase even a protected cannon": (
        "Kd0 Ce9 Pc9 kf9 ad7 re2",
        "e9d9 d7e8 d9e9 e8d7",
        BLACK_CHASES,
    ),
    "shuffling along the line of an attack is no chase": ("Kd0 kf9 Ra2 ca7", "a2a3 f9f8 a3a2 f8f9", DRAW),
}


def vectors(name):
    path = ROOT.parent / "shared" / "vectors" / f"{name}.jsonl"
    if not path.exists():
        pytest.skip("needs the test vectors in ../shared/vectors")
    return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]


@pytest.mark.parametrize(("pieces", "cycle", "ending"), CYCLES.values(), ids=CYCLES)
def test_a_position_that_arises_three_times_is_judged_as_fairy_stockfish_judges_it(pieces, cycle, ending):
    play = Play("xiangqi", cycle, pieces=pieces)
    assert play.ending is None
    assert play.move(cycle).ending == ending
    assert their_winner(board_of(pieces), RED, cycle.split() * 2) == ending[1]


def test_seeded_repetitions_are_judged_as_fairy_stockfish_judges_them():
    reasons = Counter()
    for position in islice(cycles.repetitions(seed=0), 400):
        assert position.ending.winner == cycles.their_verdict(position), (position.boards[0], position.moves)
        reasons[position.ending.reason] += 1
    assert min(reasons[each] for each in ("repetition", "perpetual_check", "perpetual_chase")) >= 20


def test_masters_who_were_checked_by_turns_draw():
    for case in vectors("xiangqi_false_chases"):
        moves = case["input"]["moves"]
        assert Play("xiangqi", moves).ending == (case["expect"]["reason"], None), case["id"]
        assert their_winner(START, RED, moves.split()) is None


def test_masters_repetitions_are_judged_as_fairy_stockfish_judges_them():
    sooner = []
    for case in vectors("xiangqi_master_repetitions"):
        position = Play("xiangqi", case["input"]["moves"]).state.position
        winner = position.ending.winner
        assert winner == cycles.their_verdict(position), case["id"]
        if winner != their_winner(START, RED, position.moves):
            assert winner == their_winner(START, RED, position.moves + cycles.repeated_moves(position))
            sooner.append(position.ending.reason)
    # Given the whole game, it asks that the move before the cycle be a chase too, or else waits a cycle.
    assert sooner == ["perpetual_chase"] * 3


def test_the_move_that_first_reaches_the_position_is_not_judged():
    play = Play("xiangqi", "d1d0 f8f9" + " a4b4 a7b7 b4a4 b7a7" * 2, pieces="Kd1 kf8 Ca4 ra7")
    assert play.ending == BLACK_CHASES
    assert their_winner(play.state.position.boards[0], RED, play.state.position.moves) is None


def test_a_prompt_warns_of_the_move_that_would_lose_and_never_defaults_to_it():
    play = Play("xiangqi", "a7a9 e9e8 a9a8 e8e9 a8a9 e9e8 a9a8 e8e9", pieces="Kd0 ke9 Ra7")
    prompt = play.turn.prompts[0]
    assert prompt.choices["repeats"]["a8a9"] == "loss"
    assert prompt.default["move"] != "a8a9"
    assert play.move("a8a9").ending == ("perpetual_check", 1)


def test_a_move_that_is_taken_back_is_no_repetition():
    play = Play("xiangqi", "h2e2 b7b0")
    before = Play("xiangqi", "h2e2").state.position
    for _ in range(3):
        assert play.ask(1, "takeback").answer(0, "accept").state.position == before
        assert play.move("b7b0").ending is None
