"""What each level of Pao De Kuai's and Guandan's bots is meant to see."""

import pytest

from games.bots.contract import Decision
from games.registry import GAMES
from tests.support.climbing import guandan, guandan_dealt, paodekuai, standing

PASS = {"type": "pass"}


def ranks(action):
    return "".join(card[0] for card in action["cards"])


@pytest.mark.parametrize("level", ["easy", "normal", "expert"])
def test_every_level_goes_out_when_it_can(level):
    assert ranks(paodekuai("7778883", "459").bot(level)) == "7778883"
    assert len(guandan("3", "4444:2h", "5", "67").play("3").bot(level)["cards"]) == 5


@pytest.mark.parametrize("level", ["normal", "expert"])
def test_a_trio_s_kickers_are_not_taken_from_a_straight(level):
    assert ranks(paodekuai("88834A9", "34567999JQ").play("88834").bot(level)) == "999JQ"


@pytest.mark.parametrize("level", ["normal", "expert"])
def test_a_partner_s_high_play_is_left_alone(level):
    assert guandan("AA345", "34567QB", "22669K", "34567TR").play("AA -").bot(level) == PASS


def test_the_expert_cashes_a_sure_winner_before_its_last_weak_play():
    assert ranks(paodekuai("32", "456789", "JQKTT").bot("expert")) == "2"


def test_the_expert_leads_its_last_plain_play_and_keeps_its_bomb_whole():
    position = guandan("5555KK", "3346789TJQAAA", "3446789", "3346789TJQ222")
    assert ranks(position.bot("expert")) == "KK"


def test_the_expert_feeds_a_partner_who_has_one_card():
    assert ranks(guandan("35566778", "4499TTJQ", "K", "4499TTJQ").bot("expert")) == "3"


def test_the_expert_leads_no_solo_to_an_opponent_who_has_one_card():
    assert ranks(guandan("3499", "K", "4455678", "55667TT").bot("expert")) == "99"


def test_the_expert_returns_a_card_that_its_straight_flush_does_not_need():
    position = guandan_dealt("9:2s3s4s6s5s", "5", "6", "7A", carry=standing("J2", out=(0, 1, 2))).resume()
    assert position.act(position.bot("expert")).bot("expert") == {"type": "return", "cards": ["9s"]}


def test_the_coach_regrets_a_split_bomb_and_says_so():
    position, coach = guandan("34567", "9999KQ", "3456", "3456").play("3"), GAMES["guandan"].bots.coach
    decision, split = Decision(position.view(1), 1, position.choices), {"type": "play", "cards": ["9s"]}
    assert coach.regret(decision, split, position.bot("expert")) > 0.3
    assert "It costs you a bomb." in [remark.text for remark in coach.facts(decision, split)]
