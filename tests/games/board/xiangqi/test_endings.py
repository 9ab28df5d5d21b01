from dataclasses import replace

import pytest

from games.rules.board.xiangqi.handbook import board_of
from games.rules.board.xiangqi.position import MOST_ROUNDS, QUIET_ROUNDS, starting
from tests.support.boards import Play


def test_checkmate_wins():
    assert Play("xiangqi", "b1b9", pieces="Kd0 ke9 Ra8 Rb1").ending == ("checkmate", 0)


def test_having_no_move_loses_even_out_of_check():
    assert Play("xiangqi", "d7d8", pieces="Kf0 ke9 Pd7").ending == ("stalemate", 0)


def test_with_no_attackers_left_it_is_a_draw():
    assert Play("xiangqi", "d0d1", pieces="Kd0 Bc0 pd1 kf9 ae8").ending == ("no_attackers", None)


@pytest.mark.parametrize(("move", "ending"), [("a0a1", ("no_captures", None)), ("a0a5", None)])
def test_sixty_moves_each_with_no_capture_draw(move, ending):
    position = starting(board_of("Kd0 kf9 Ra0 pa5"))
    assert replace(position, taken="." * (2 * QUIET_ROUNDS - 2)).after(move).ending is None
    assert replace(position, taken="." * (2 * QUIET_ROUNDS - 1)).after(move).ending == ending


def test_the_move_limit_draws_but_a_mate_on_the_last_move_stands():
    position = starting(board_of("Ke0 kd9 ra1 rb8")).after("e0f0")
    late = replace(position, moves=("",) * (2 * MOST_ROUNDS - 1))
    assert (late.after("b8b7").ending, late.after("b8b0").ending) == (("too_long", None), ("checkmate", 1))
