import random
from collections import Counter

import pytest
from renju import BoardStatus, RenjuBoard, Rule
from renju.check_forbid import get_foul_type

from games.rules.board.gomoku import renju
from games.rules.board.gomoku.board import EMPTY, NAMES, POINT_NAMED, POINTS, SIZE, column_and_row
from games.rules.board.gomoku.handbook import board_with
from games.rules.board.gomoku.position import reached
from games.rules.contract import Illegal
from tests.support.boards import stones

THEIR_FOULS = (None, "double_three", "double_four", "overline")
CASES = {
    "two open threes": ("f8 g8 h9 h10", "", "double_three"),
    "threes with gaps count": ("e8 g8 h10 h11", "", "double_three"),
    "a closed three does not count": ("f8 g8 h9 h10", "e8", None),
    "a three with no room for a straight four is false": ("g8 i8 h9 h10", "e8 k8", None),
    "a three that would grow into an overline is false": ("g8 i8 h9 h10 d8 l8", "", None),
    "a three whose fourth stone would be a double four is false": ("f8 i8 h9 h10 g5 g6 g7", "g4", None),
    "a three whose fourth stone would make a five is false": ("f8 i8 h9 h10 g4 g5 g6 g7", "g3", None),
    "a three whose fourth stone would be a double three is false": ("f8 i8 h9 h10 g6 g7 e10 f9", "", None),
    "a four with a three is allowed": ("e8 f8 g8 h9 h10", "d8", None),
    "a four with two threes is not": ("e8 f8 g8 h9 h10 i9 j10", "d8", "double_three"),
    "two fours": ("e8 f8 g8 h9 h10 h11", "d8 h12", "double_four"),
    "two fours on one line": ("e8 g8 i8 k8", "", "double_four"),
    "two fours on one line, in pairs": ("d8 e8 g8 j8 k8", "", "double_four"),
    "a straight four is one four": ("e8 f8 g8", "", None),
    "a four that would become six is no four": ("e8 f8 g8 j8 h9 h10 h11", "d8 h12", None),
    "six in a row": ("e8 f8 g8 i8 j8", "", "overline"),
    "five outranks two threes": ("d8 e8 f8 g8 h9 h10 i9 j10", "", None),
    "five outranks an overline": ("d8 e8 f8 g8 h5 h6 h7 h9 h10", "", None),
}


def their_foul(board, point):
    grid = [[0] * SIZE for _ in range(SIZE)]
    for each in POINTS:
        column, row = column_and_row(each)
        grid[column][row] = ".xo".index(board[each])
    return THEIR_FOULS[get_foul_type(grid, *column_and_row(point))]


@pytest.mark.parametrize(("black", "white", "foul"), CASES.values(), ids=CASES)
def test_whether_black_may_play_the_centre(black, white, foul):
    board, centre = board_with(black, white), POINT_NAMED["h8"]
    assert renju.foul(board, centre) == foul == their_foul(board, centre)


def test_fouls_are_the_renju_packages_on_crowded_boards():
    rng, seen = random.Random(0), Counter()
    for _ in range(16):
        # Half in a corner, where the edge closes lines.
        first = rng.choice([0, 4])
        area = [point for point in POINTS if all(first <= each < first + 8 for each in column_and_row(point))]
        names = [NAMES[point] for point in rng.sample(area, 26)]
        board = board_with(" ".join(names[:21]), " ".join(names[21:]))
        ours = renju.forbidden(board)
        for point in (point for point in area if board[point] == EMPTY):
            assert ours.get(NAMES[point]) == their_foul(board, point), (names, NAMES[point])
        seen.update(ours.values())
    assert min(seen[foul] for foul in THEIR_FOULS[1:]) >= 5


@pytest.mark.parametrize("rule", [Rule.FREESTYLE, Rule.RENJU], ids=["freestyle", "renju"])
def test_random_games_end_when_and_as_the_renju_package_says(rule):
    winners = set()
    for rng in map(random.Random, range(8)):
        position, theirs = reached((), is_renju=rule == Rule.RENJU), RenjuBoard(rule=rule)
        while not position.ending:
            assert theirs.status == BoardStatus.ONGOING
            closed = position.prompt().choices["closed"]
            move = rng.choice([name for name in POINT_NAMED if name not in closed][:40])
            position = position.after(move)
            theirs.play_move(*column_and_row(POINT_NAMED[move]))
        assert theirs.status == (BoardStatus.BLACK_WIN, BoardStatus.WHITE_WIN)[position.ending.winner]
        winners.add(position.ending.winner)
    assert winners == {0, 1}


def test_a_forbidden_point_is_shown_and_refused_only_in_renju():
    play = stones("f8 g8 h9 h10", rules="renju")
    assert play.view(None)["forbidden"] == {"h8": "double_three"}
    with pytest.raises(Illegal, match="two open threes"):
        play.move("h8")
    assert stones("f8 g8 h9 h10").move("h8").ending is None


def test_six_in_a_row_wins_in_freestyle_and_for_white_in_renju():
    six = "e8 f8 g8 i8 j8"
    assert stones(six).move("h8").ending == ("five", 0)
    play = stones("", six, to_move="white", rules="renju").move("h8")
    assert (play.ending, len(play.view()["five"])) == (("five", 1), 6)


def test_black_cannot_block_a_four_on_a_forbidden_point():
    play = stones("f8 g8 h9 h10 c3", "d4 e5 f6 g7", rules="renju")
    assert "h8" in play.turn.prompts[0].choices["closed"]
    assert play.move("o8 h8").ending == ("five", 1)


def test_a_row_does_not_run_round_the_edge():
    assert stones("m8 n8 o8 a9").move("b9").ending is None


def test_a_stone_needs_a_free_point_of_the_board():
    for move in ("h8", "p1", "a16", "H9"):
        with pytest.raises(Illegal):
            stones("h8").move(move)


def test_a_full_board_is_a_draw():
    colours = [[], []]
    for point in POINTS:
        column, row = column_and_row(point)
        colours[(column // 2 + row) % 2].append(NAMES[point])
    black, white = sorted(colours, key=len, reverse=True)
    assert stones(" ".join(black), " ".join(white), to_move="white").ending == ("full", None)
