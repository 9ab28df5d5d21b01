"""Laying out a hidden army, and keeping it hidden from the opponent, spectators and bots."""

import random

import pytest

from games.bots.board.junqi.guesses import guesses
from games.bots.contract import BUILT_IN, Level
from games.rules.board.common.state import moving
from games.rules.board.junqi import layouts
from games.rules.board.junqi.board import NAMED
from games.rules.board.junqi.setting_up import MOST_DRAFTS, deploying
from games.rules.contract import Illegal
from tests.support.boards import Play, junqi_at

LAYOUT = "JLJHGDJIFGKHEIKAGBHDCFEIC"


def swapped(one, other):
    kinds = list(LAYOUT)
    kinds[one], kinds[other] = kinds[other], kinds[one]
    return "".join(kinds)


def arrange(play, seat, layout, number=1):
    return play.act(seat, {"type": "arrange", "layout": layout, "number": number}, unasked=True)


@pytest.mark.parametrize(
    ("layout", "reason"),
    [
        (swapped(1, 4), "headquarters"),
        (swapped(0, 11), "last two rows"),
        (swapped(10, 20), "front row"),
        (LAYOUT[:-1] + "A", "25 pieces"),
        (LAYOUT[:-1], "25 pieces"),
    ],
)
def test_a_layout_keeps_the_rules(layout, reason):
    with pytest.raises(Illegal, match=reason):
        Play("junqi", deployed=False).act(0, deploying(layout))


def test_every_suggested_layout_is_legal_and_they_differ():
    rng = random.Random(0)
    made = {layouts.sound_layout(lambda points: rng.sample(points, len(points))) for _ in range(200)}
    for layout in made:
        layouts.check(layout)
    assert len(made) == 200


def test_both_lay_out_on_one_clock_and_the_layout_on_screen_stands_when_it_runs_out():
    play = Play("junqi", deployed=False)
    turn, banks, seen = play.turn, play.view()["banks"], [play.view(0), play.view(None)]
    assert (turn.seconds, turn.on_clock) == (120, (0, 1))
    arrange(play, 1, LAYOUT)
    assert (play.turn, [play.view(0), play.view(None)]) == (turn, seen)
    assert [play.events[0].seen_by(viewer) for viewer in (0, None)] == [{}, {}]
    assert play.act(0, deploying(swapped(1, 3))).turn.clock == turn.clock
    play.expire(1)
    assert play.state.position.board == layouts.board_of(swapped(1, 3), LAYOUT)
    assert (play.turn.on_clock, play.turn.clock > turn.clock, play.view()["banks"]) == ((0,), True, banks)


def test_a_layout_is_not_changed_by_a_stale_draft_too_many_or_one_after_ready():
    play = arrange(Play("junqi", deployed=False), 0, LAYOUT, 2).act(1, deploying(LAYOUT))
    for seat, number in ((0, 1), (0, MOST_DRAFTS + 1), (1, 1)):
        with pytest.raises(Illegal):
            arrange(play, seat, swapped(1, 3), number)


def test_leaving_while_laying_out_voids_the_game_and_shows_nothing():
    play = Play("junqi", deployed=False).ask(1, "resign")
    assert (play.game.outcome(play.state).void, set(play.view(None)["start"])) == (True, set("Xx."))


def test_no_view_event_hint_or_bot_tells_one_hidden_piece_from_another_even_a_dead_one():
    def told(enemies):
        play = junqi_at(f"Ba6 Ce6 Lb1 {enemies}").move("a6-a7 c7-b7")
        decision, coach = play.decision(), play.bots.coach
        advice = [
            (coach.name(decision, each), coach.facts(decision, each))
            for each in map(moving, decision.choices["moves"])
        ]
        return (
            decision,
            play.view(None),
            play.events,
            advice,
            [play.bots.at(level)(*decision) for level in BUILT_IN],
        )

    one = told("ca7 ac7 ke7 je11 ld12 hb12")
    assert one == told("ia7 gc7 ae7 be11 hd12 lb12")
    assert set(one[1]["start"] + one[1]["board"]) == set("Xx.")


def test_both_layouts_are_shown_once_the_game_is_over():
    play = Play("junqi").move_any(2).ask(0, "resign")
    assert play.view(None)["start"] == play.state.position.start


@pytest.mark.parametrize("mines", ["stay", "go"])
def test_a_bot_never_rules_out_what_a_piece_really_is(mines):
    play = Play("junqi", mines=mines)
    while not play.ending and len(play.state.position.moves) < 120:
        decision, board = play.decision(), play.state.position.board
        guessed = guesses(decision.view, 1 - decision.view["army"], 1)
        assert all(odds[board[point].upper()] > 0 for point, odds in guessed.items())
        play.act(decision.seat, play.bots.easy(*decision))
    assert len(play.state.position.fallen) > 10


def test_a_bot_knows_an_engineer_by_its_turn_and_a_higher_rank_by_its_win():
    play = junqi_at("Lb1 ld12 He1 Ca6 ie8 ba7").move("a6-a7 e8-d7")
    guessed = guesses(play.view(), 1, 0)
    assert [set(guessed[NAMED[point]]) for point in ("a7", "d7")] == [{"A", "B"}, {"I"}]


@pytest.mark.parametrize("level", [Level.NORMAL, Level.EXPERT])
def test_a_bot_takes_a_flag_that_is_on_show(level):
    play = junqi_at("Lb1 ld12 Hd11 Ca6 ga7 he12", fallen="a")
    assert play.bots.at(level)(*play.decision()) == moving("d11-d12")
