"""Go's rules and the book's cases, and agreement with GNU Go."""

import json
import random
from itertools import product

import pytest

from games.bots.contract import BUILT_IN
from games.registry import REFEREES
from games.rules.board.go.board import COLUMNS, goban, handicap_points
from games.rules.board.go.handbook import position_with
from games.rules.board.go.position import starting
from games.rules.contract import Illegal
from tests.support import gnugo
from tests.support.boards import Play, go_at
from tests.support.hall import ROOT

needs_gnugo = pytest.mark.skipif(not gnugo.PATH, reason="needs GNU Go: apt-get install gnugo")
KO = ("b3 c4 c2", "c3 d4 d2 e3")
SEND_TWO = ("b1 a2", "b2 c2 d1")


def taken(play):
    return [each["points"] for each in play.view()["captures"]]


def test_a_chain_without_a_liberty_is_taken():
    assert taken(go_at("b3 c4 d4 e3 c2", "c3 d3").move("d2")) == [["c3", "d3"]]


@pytest.mark.parametrize(("black", "white", "move"), [("", "a2 b1", "a1"), ("a1", "a2 b2 c1", "b1")])
def test_suicide_is_refused(black, white, move):
    play = go_at(black, white)
    assert play.decision().choices["barred"] == {move: "suicide"}
    with pytest.raises(Illegal, match="no liberty"):
        play.move(move)


def test_a_stone_without_liberties_that_captures_is_legal():
    assert taken(go_at(*KO).move("d3")) == [["c3"]]


def test_a_ko_is_retaken_only_after_a_move_elsewhere():
    play = go_at(*KO).move("d3")
    with pytest.raises(Illegal, match="Ko"):
        play.move("c3")
    assert taken(play.move("j9 j1 c3")) == [["c3"], ["d3"]]


def test_a_snapback_retakes_several_stones_at_once():
    play = go_at("a3 b3 c2 c1", "a2 b2").move("a1 b1 a1")
    assert taken(play) == [["a1"], ["b1", "a2", "b2"]]


def test_giving_two_stones_and_retaking_one_may_not_restore_a_board():
    play = go_at(*SEND_TWO).move("c1 a1")
    assert (taken(play), play.decision().choices["barred"]) == ([["b1", "c1"]], {"b1": "superko"})
    with pytest.raises(Illegal, match="earlier position"):
        play.move("b1")


@pytest.mark.parametrize("level", BUILT_IN)
def test_bots_obey_superko_too(level):
    play = go_at(*SEND_TWO).move("c1 a1")
    assert play.bots.at(level)(*play.decision())["move"] != "b1"


def test_a_full_board_needs_185_to_win_by_three_quarters_of_a_stone():
    names = list(goban(19).named)
    margins = [
        position_with(" ".join(names[:black]), " ".join(names[black:]), size=19).count().margin
        for black in (185, 184)
    ]
    assert [margin / 2 for margin in margins] == [0.75, -0.25]


def test_prisoners_and_shared_regions_count_for_nobody():
    position = position_with("b3 c4 d4 e3 c2", "c3 d3 j9").after("d2")
    assert position.count().areas == {"x": 8, "o": 1}


def test_a_whole_komi_allows_a_draw():
    play = go_at("a1 a2 a3 a4 a5 a6 a7 a8", "j9", komi="7")
    for _dispute in range(2):
        play.move("pass pass").answer(0, "resume")
    assert play.move("pass pass").ending == ("counted", None)


@pytest.mark.parametrize(
    ("size", "handicap", "stones", "komi"),
    [
        ("19", "2", "d4 q16", 2.5),
        ("19", "7", "d4 q16 d16 q4 d10 q10 k10", 7.5),
        ("13", "3", "d4 k10 d10", 3.5),
        ("9", "9", "c3 g7 c7 g3 e5", 5.5),
        ("9", "first", "", 0.5),
    ],
)
def test_the_first_seat_takes_a_handicap_and_black(size, handicap, stones, komi):
    view = Play("go", size=size, handicap=handicap).view()
    assert (view["handicap"], view["komi"], view["to_move"]) == (stones.split(), komi, int(bool(stones)))


def test_a_handicap_games_record_starts_with_white():
    view = Play("go", "e5", handicap="2").view()
    assert (view["moves"], view["board"][4], view["to_move"]) == (["e5"], "....o....", 0)


def test_a_take_back_puts_the_taken_stones_back_and_reopens_the_position():
    play = go_at(*KO)
    before = play.view()["board"]
    play.move("d3").ask(0, "takeback").answer(1, "accept")
    assert (play.view()["board"], taken(play)) == (before, [])
    assert taken(play.move("d3")) == [["c3"]]


def test_a_65_second_move_with_three_periods_left_leaves_one_renewed():
    play = Play("go").move("e5", ms=600_000).move("c3").move("g7", ms=65_000).move("c7")
    assert (play.view()["banks"][0], play.view()["periods"], play.turn.seconds) == (0, [1, 3], 30)


def test_moving_within_a_period_renews_it_and_losing_the_last_loses():
    play = Play("go").move("e5", ms=629_999).move("c3")
    assert (play.view()["periods"], play.turn.seconds) == ([3, 3], 90)
    assert (play.expire(0).ending, play.view()["periods"]) == (("timeout", 1), [0, 3])


def test_the_vectors():
    path = ROOT.parent / "shared" / "vectors" / "go_games.jsonl"
    if not path.exists():
        pytest.skip("needs the test vectors in ../shared/vectors")
    cases = [json.loads(line) for line in path.read_text().splitlines()]
    assert [REFEREES["go_games"](case["input"]) for case in cases] == [case["expect"] for case in cases]


@needs_gnugo
def test_handicap_stones_stand_where_gnu_go_puts_them():
    with gnugo.gnugo() as ask:
        for size, stones in [*product((9, 13), range(2, 6)), *product([19], range(2, 10))]:
            ask(f"boardsize {size}")
            ours = {goban(size).names[point] for point in handicap_points(size, stones)}
            assert ours == set(ask(f"fixed_handicap {stones}"))


def compare_with_gnugo(ask, size, seed, plies):
    """Play is kept to a corner, so that it is full of captures and repetitions. Gives the bars met."""
    rng, position, bars = random.Random(seed), starting(size, 7.5, seed % 2 * 2), []
    side = rng.choice([2, 3, 4, size])
    corner = {f"{column}{row + 1}" for column in COLUMNS[:side] for row in range(side)}
    ask(f"boardsize {size}")
    if position.handicap:
        ask("fixed_handicap 2")
    for _ply in range(plies):
        colour, choices = gnugo.COLOURS[position.colour], position.prompt().choices
        legal = set(position.goban.named) - {*choices["taken"], *choices["barred"]}
        assert legal == set(ask(f"all_legal {colour}"))
        bars += choices["barred"].values()
        move = rng.choice([*sorted(legal & corner), "pass"])
        position = position.after(move)
        ask(f"play {colour} {move}")
    for cell, colour in gnugo.COLOURS.items():
        ours = {name for point, name in position.goban.names.items() if position.board[point] == cell}
        assert ours == set(ask(f"list_stones {colour}"))
    return bars


@needs_gnugo
def test_seeded_games_agree_with_gnu_go_on_every_legal_move():
    with gnugo.gnugo() as ask:
        games = [(9, 48, 150), (13, 76, 150), (19, 5, 40), *((9, seed, 150) for seed in range(0, 24, 3))]
        bars = [bar for game in games for bar in compare_with_gnugo(ask, *game)]
    assert set(bars) == {"suicide", "ko", "superko"}
