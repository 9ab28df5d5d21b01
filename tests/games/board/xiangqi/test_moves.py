import random
import re

import pyffish
import pytest

from games.rules.board.xiangqi import explaining, notation
from games.rules.board.xiangqi.board import RED, START, leap_of, moved
from games.rules.board.xiangqi.handbook import board_of
from games.rules.board.xiangqi.moves import legal
from games.rules.board.xiangqi.position import starting
from games.rules.contract import Illegal
from games.rules.explaining import Query
from tests.support.boards import Play
from tests.support.fairy import fen, their_move


def leaves(board, side, depth):
    leaps = list(legal(board, side))
    return (
        len(leaps) if depth == 1 else sum(leaves(moved(board, leap), 1 - side, depth - 1) for leap in leaps)
    )


def targets(pieces, point):
    return {move[2:] for move in starting(board_of(pieces)).legal if move.startswith(point)}


def test_the_published_move_counts():
    assert [leaves(START, RED, depth) for depth in (1, 2, 3)] == [44, 1920, 79_666]


@pytest.mark.parametrize("seed", range(4))
def test_legal_moves_and_checks_are_fairy_stockfishs_over_a_random_game(seed):
    rng, position = random.Random(seed), starting()
    while not position.ending and len(position.moves) < 150:
        position = position.after(rng.choice(position.legal))
        now = fen(position.board, position.side)
        assert {*map(their_move, position.legal)} == {*pyffish.legal_moves("xiangqi", now, [])}
        assert position.shown()["check"] == pyffish.gives_check("xiangqi", now, [])
    theirs = pyffish.get_san_moves(
        "xiangqi", fen(START, RED), [*map(their_move, position.moves)], False, pyffish.NOTATION_XIANGQI_WXF
    )
    # It has other ways with soldiers, and with like pieces on one file.
    plain = [pair for pair in zip(position.wxf, theirs, strict=True) if re.match(r"[^P]\d", pair[0])]
    assert [ours for ours, _theirs in plain] == [theirs.replace("=", ".") for _ours, theirs in plain]


def test_a_horse_is_blocked_at_its_leg():
    assert targets("Kd0 kf9 Ne4 Pe5 pd4", "e4") == {"g5", "g3", "d2", "f2"}


def test_an_elephant_is_blocked_at_its_eye_and_stays_on_its_side_of_the_river():
    assert targets("Kd0 kf9 Bc4 pd3", "c4") == {"a2"}


def test_a_cannon_captures_over_exactly_one_screen():
    assert targets("Kd0 kf9 Ca0 pa1 ra5 ra7 nb0", "a0") == {"a5"}


def test_a_soldier_goes_sideways_only_across_the_river_and_never_back():
    assert [targets("Kd0 kf9 Pa4 Pc5 Pi9", point) for point in ("a4", "c5", "i9")] == [
        {"a5"},
        {"c6", "b5", "d5"},
        {"h9"},
    ]


def test_the_general_and_advisors_stay_in_the_palace():
    assert [targets("Kd2 Af2 kf9", point) for point in ("d2", "f2")] == [{"d1", "e2"}, {"e1"}]


def test_the_generals_may_not_face_each_other():
    assert (targets("Kd0 ke9 Pa5", "d0"), targets("Ke0 Ne4 ke9", "e4")) == ({"d1"}, set())


@pytest.mark.parametrize(
    ("pieces", "move", "reason"),
    [
        ("Kd0 kf9 Ne4 Pe5", "e4d6", "leg"),
        ("Kd0 kf9 Ne4", "e4e6", "A horse moves"),
        ("Kd0 kf9 Bc4 pd3", "c4e2", "eye"),
        ("Kd0 kf9 Bc4 pd3", "c4e6", "river"),
        ("Kd0 kf9 Ca0 ra5", "a0a5", "exactly one"),
        ("Ke0 Ne4 ke9", "e4d6", "face each other"),
        ("Ke0 Ne4 re7 kd9", "e4f6", "would put"),
        ("Ke0 Na4 re7 kd9", "a4b6", "You are in check"),
        ("Ke0 Na4 re7 kd9", "e7e6", "no piece"),
        ("Ke0 Ra0 kd9", "a0e0", "your own pieces"),
        ("Ke0 Ra0 kd9", "a0a10", "not a move"),
    ],
)
def test_a_refusal_says_why(pieces, move, reason):
    with pytest.raises(Illegal, match=reason):
        Play("xiangqi", move, pieces=pieces)


def test_an_opening_is_written_as_in_the_books():
    view = Play("xiangqi", "h2e2 h9g7 h0g2 i9h9 i0h0 c6c5 h0h6 f9e8 h6h4").view()
    assert (
        " ".join(view["chinese"])
        == "炮二平五 马8进7 马二进三 车9平8 车一平二 卒3进1 车二进六 士6进5 车二退二"
    )
    assert " ".join(view["wxf"]) == "C2.5 H8+7 H2+3 R9.8 R1.2 P3+1 R2+6 A6+5 R2-2"


@pytest.mark.parametrize(
    ("pieces", "move", "written"),
    [
        ("Ra1 Ra4", "a4g4", ("R+.3", "前车平三")),
        ("ca1 ca4", "a4a5", ("C--1", "后炮退1")),
        ("Ad0 Ad2", "d2e1", ("A6-5", "仕六退五")),
        ("Pg5 Pg6 Pg7", "g6f6", ("P3.4", "中兵平四")),
        ("Pg5 Pg6 Pg7 Pg8", "g8f8", ("++.4", "前兵平四")),
        ("Pg5 Pg6 Pg7 Pg8 Pg9", "g8f8", ("P+.4", "二兵平四")),
        ("Pg5 Pg6 Pg7 Pc5 Pc6", "g6f6", ("33.4", "中三平四")),
        ("Pg5 Pg6 Pg7 Pc5 Pc6", "c5d5", ("7-.6", "后七平六")),
    ],
)
def test_like_pieces_on_a_file_are_told_apart(pieces, move, written):
    assert notation.write(board_of(pieces), leap_of(move)) == written


@pytest.mark.parametrize("text", ["为什么不能马二进四", "马2进4", "why not h2+4?"])
def test_the_butler_reads_a_written_move_even_if_it_is_blocked(text):
    assert explaining.read(Query(text, view=Play("xiangqi").view())).action["move"] == "h0f1"
