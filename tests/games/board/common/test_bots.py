import pytest

from games.bots.board.xiangqi.openings import LINES
from games.bots.contract import BUILT_IN, Level
from games.rules.board.common.state import moving
from tests.support.boards import Play, stones

A_CHARIOT_UP = "Kd0 Ad2 Ra0 Ri0 kf9 rg8 ae8"


def chosen(play, level, seat=None):
    action = play.bots.at(level)(*play.decision(seat))
    return action.get("move", action["type"])


def said(play, move):
    return " ".join(fact.text for fact in play.bots.coach.facts(play.decision(), moving(move)))


@pytest.mark.parametrize("level", BUILT_IN)
class TestManners:
    @pytest.mark.parametrize("moves", ["h8", "h8 h9"])
    def test_a_take_back_is_allowed_only_without_beans(self, level, moves):
        answers = [
            chosen(Play("gomoku", moves, beans=beans).ask(0, "takeback"), level, 1) for beans in (False, True)
        ]
        assert answers == ["accept", "decline"]

    def test_a_draw_is_taken_only_by_the_side_that_is_losing(self, level):
        def answer(seat, **position):
            return chosen(Play("xiangqi", beans=True, **position).ask(1 - seat, "draw"), level, seat)

        assert [answer(0), answer(1)] == ["decline", "decline"]
        assert [answer(seat, pieces=A_CHARIOT_UP) for seat in (0, 1)] == ["decline", "accept"]
        assert chosen(stones("g8 h8 i8", beans=True).ask(1, "draw"), level, 0) == "decline"


def test_every_line_of_the_book_is_legal():
    for line in LINES:
        assert Play("xiangqi", " ".join(line)).view()["moves"] == line


@pytest.mark.parametrize("level", [Level.NORMAL, Level.EXPERT])
class TestXiangqi:
    def test_it_mates_in_one(self, level):
        play = Play("xiangqi", pieces="Kd0 ke9 Ra8 Rb1 pi6")
        assert play.move(chosen(play, level)).ending[1] == 0

    def test_it_takes_a_free_horse_and_leaves_a_protected_one(self, level):
        assert chosen(Play("xiangqi", pieces="Kd0 kf9 Ra0 na6"), level) == "a0a6"
        assert chosen(Play("xiangqi", pieces="Ke0 Ae1 kd9 Ra0 na6 rh6"), level) != "a0a6"

    def test_it_stops_checking_before_that_loses(self, level):
        play = Play("xiangqi", "a7a9 e9e8 a9a8 e8e9 a8a9 e9e8 a9a8 e8e9", pieces="Kd0 ke9 Ra7 ri4 rh3")
        assert chosen(play, level) != "a8a9"


def test_no_level_loses_by_chasing_with_a_pin_and_the_coach_warns_of_it():
    play = Play("xiangqi", "a5c4 a8e8 c4a5 e8a8 a5c4 a8e8 c4a5", pieces="Ke0 Be2 Na5 kf7 ra8 pc5")
    assert "e8a8" not in [chosen(play, level) for level in BUILT_IN]
    assert "It loses by perpetual" in said(play, "e8a8")


@pytest.mark.parametrize(
    ("pieces", "move", "threatens"),
    [
        pytest.param("Kd0 kf9 Ra5 ni7", "a5f5", False, id="a bare check"),
        pytest.param("Kd0 kf9 Ra5 nf3", "a5f5", True, id="a fork with check"),
        pytest.param("Ke0 kd9 Ra2 na7 rh0", "e0e1", False, id="an old attack, after a check"),
        pytest.param("Ke0 kd9 Re2 re8 ae7 na4", "e2e4", True, id="a free chariot"),
        pytest.param("Ke0 kd9 Re2 re7 ae8 na4", "e2e4", False, id="a pinned chariot"),
    ],
)
def test_the_xiangqi_coach_tells_only_of_new_threats_that_can_be_carried_out(pieces, move, threatens):
    assert ("It threatens" in said(Play("xiangqi", pieces=pieces), move)) == threatens


def test_the_xiangqi_expert_sees_a_mate_coming_and_its_coach_says_so():
    play = Play("xiangqi", pieces="Ke0 Ra5 pa6 kd9 rh1 ri8")
    advised = chosen(play, Level.EXPERT)
    assert "force a win" in said(play, "a5a6")
    assert "force a win" not in said(play, advised)
    assert play.bots.coach.regret(play.decision(), moving("a5a6"), moving(advised)) > 0.05


@pytest.mark.parametrize("level", BUILT_IN)
def test_every_gomoku_bot_makes_five_before_it_blocks_and_blocks_a_four(level):
    assert chosen(stones("d8 e8 f8 g8 c4", "c8 d4 e4 f4 g4"), level) == "h8"
    assert chosen(stones("d8 e8 f8 c4", "d4 e4 f4 g4"), level) == "h4"


@pytest.mark.parametrize("level", BUILT_IN)
def test_no_gomoku_bot_plays_a_forbidden_point_even_to_block(level):
    play = stones("f8 g8 h9 h10 c3", "d4 e5 f6 g7", rules="renju")
    assert play.move(chosen(play, level)).view()["moves"][-1] != "h8"


def test_the_gomoku_expert_wins_by_a_run_of_fours_against_an_open_three():
    play = stones("e8 f8 g8 h5 h6 i7 j6", "d8 h4 l4 k12 l12 m12")
    for _ in range(4):
        if not play.move(chosen(play, Level.EXPERT)).ending:
            play.move(chosen(play, Level.EXPERT))
        if play.ending:
            break
    assert play.ending == ("five", 0)


def test_the_gomoku_coach_regrets_an_open_three_left_alone():
    play = stones("g9 k3", "g8 h8 i8")
    advised = chosen(play, Level.EXPERT)
    assert advised in ("f8", "j8")
    assert "blocks" in said(play, advised)
    assert play.bots.coach.regret(play.decision(), moving("k4"), moving(advised)) > 0.5
