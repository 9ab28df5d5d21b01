"""Agreeing on dead stones, and how the bots end a game."""

import pytest

from games.bots.contract import BUILT_IN
from games.rules.contract import Illegal, Move
from tests.support.boards import Play, go_at

BLACK = "e1 e2 e3 e4 e5 e6 e7 e8 e9 c3 c7 d5 b5"
WHITE = "f1 f2 f3 f4 f5 f6 f7 f8 f9 h3 h7 g5 j5"


def stopped():
    """Black leads by 1.5, if the white stone in the corner is dead."""
    return go_at(BLACK, f"{WHITE} a1").move("pass pass")


def mark(play, seat, point, dead):
    return play.act(seat, {"type": "mark", "point": point, "dead": dead})


def agree(play, seat):
    return play.act(seat, play.decision(seat).choices["actions"][0])


def test_two_passes_stop_the_clocks_and_mark_the_stones_that_look_dead():
    play = stopped()
    view = play.view()
    assert (view["to_move"], view["count"]["dead"], view["count"]["areas"]) == (None, ["a1"], [45, 36])
    assert (play.turn.seconds, set(play.turn.prompts), play.may(0)) == (60, {0, 1}, ["resign"])
    assert play.answer(1, "resume", ms=50_000).view()["banks"] == view["banks"]


def test_the_first_marking_leaves_a_seki_alone():
    outside = "a3 b3 c3 d3 e3 f3 g3 g2 g1 c7 g7 e5"
    play = go_at(f"{outside} b1 c1 d1", "a2 b2 c2 d2 e2 f2 f1").move("pass pass")
    assert play.view()["count"]["dead"] == []


def test_a_change_marks_a_whole_chain_and_cancels_both_acceptances():
    play = agree(stopped(), 0)
    assert (play.view()["marking"]["agreed"], set(play.turn.prompts)) == ([0], {1})
    clock = play.turn.clock
    mark(play, 1, "e5", True)
    assert (play.view()["marking"]["agreed"], play.turn.clock) == ([], clock)
    assert {"e1", "e9", "d5"} < set(play.view()["count"]["dead"])


def test_nobody_agrees_to_a_marking_that_they_have_not_seen():
    play = stopped()
    seen = play.decision(0).choices["actions"][0]
    mark(play, 1, "a1", False)
    with pytest.raises(Illegal, match="just changed"):
        play.game.act(play.state, Move(0, seen))


def test_agreement_removes_the_dead_from_the_count_but_from_no_position_of_the_record():
    play = stopped()
    before = play.view()
    after = agree(agree(play, 1), 0).view()
    assert (play.ending, after["count"]["margin"]) == (("counted", 0), 1.5)
    assert [after[key] for key in ("board", "moves", "captures")] == [before["board"], ["pass"] * 2, []]


def test_after_the_second_resumption_two_passes_count_every_stone_as_alive():
    play = stopped().answer(1, "resume")
    assert (play.view()["to_move"], play.view()["count"]) == (0, None)
    assert play.move("pass").view()["marking"] is None
    play.move("pass").expire(1).move("pass pass")
    assert (play.ending, play.view()["count"]["dead"]) == (("counted", 1), [])


def test_resigning_over_the_marking_counts_nothing():
    play = stopped().act(1, {"type": "resign"}, unasked=True)
    assert (play.ending, play.view()["count"]) == (("resigned", 0), None)


@pytest.mark.parametrize("level", BUILT_IN)
def test_a_bot_passes_after_a_pass_agrees_to_a_fair_marking_and_refuses_to_be_robbed(level):
    play = go_at(BLACK, f"{WHITE} a1").move("d1 pass")
    bot = play.bots.at(level)
    assert bot(*play.decision())["move"] == "pass"
    play.move("pass")
    assert bot(*play.decision(0))["type"] == "agree"
    assert bot(*mark(play, 1, "a1", False).decision(0))["type"] == "resume"
    assert bot(*play.answer(0, "resume").move("pass").decision())["move"] != "pass"


@pytest.mark.parametrize(("breaker", "runs"), [("", False), ("b2 c2", True)])
def test_the_expert_runs_from_a_ladder_only_if_it_is_broken(breaker, runs):
    play = go_at(f"e5 e6 {breaker}", "d5 d6 e7 f6 f5 f4")
    assert (play.bots.expert(*play.decision())["move"] == "e4") == runs
    [fact, *_others] = play.bots.coach.facts(play.decision(), {"type": "move", "move": "e4"})
    assert fact.text == ("It saves stones from atari." if runs else "The stone can be caught.")


def test_bots_finish_a_game_between_them_by_counting():
    play = Play("go")
    while not play.ending:
        seat = min(play.turn.prompts)
        play.act(seat, (play.bots.expert, play.bots.easy)[seat](*play.decision(seat)))
    assert play.ending == ("counted", 0)
