import pytest

from games.bots.holdem import choose
from games.rules.chance import Chance
from games.rules.contract import Move, Setup
from tests.support.holdem import GAME, Play


def decision(play):
    seat = play.deal().state.active
    return choose(GAME.view(play.state, seat), seat, play.choices)["type"]


def test_it_raises_aces_and_folds_seven_two():
    assert decision(Play(*[1000] * 3, holes="KsKh QsQh AsAh")) == "raise"
    assert decision(Play(*[1000] * 3, holes="KsKh QsQh 7s2h")) == "fold"


@pytest.mark.parametrize(("hole", "answer"), [("AsAh", "call"), ("Js8h", "fold")])
def test_it_calls_an_all_in_only_with_a_strong_hand(hole, answer):
    assert decision(Play(1000, 1000, holes=f"{hole} KsKh").act("all in")) == answer


@pytest.mark.parametrize(("hole", "answer"), [("7s7h", "raise"), ("Jh8s", "fold")])
def test_it_raises_a_set_and_gives_up_nothing_against_a_pot_sized_bet(hole, answer):
    assert decision(Play(1000, 1000, holes=f"KsKh {hole}").act("call", "check", 20)) == answer


def test_it_beats_a_player_who_calls_everything():
    setup, won = Setup(2, (0, 1), {"blinds": "5/10", "antes": "none"}, cover=(1000, 1000)), 0
    for seed in range(200):
        play = Play(1000, 1000).take(GAME.deal(setup, Chance(bytes([seed]))))
        while (seat := play.deal().state.active) is not None:
            action = play.choices["actions"][1] if seat else choose(GAME.view(play.state, 0), 0, play.choices)
            play.take(GAME.act(play.state, Move(seat, action)))
        won += GAME.outcome(play.state).points[0]
    assert won > 1000
