"""The coach never calls a wait a win where the rules would refuse it."""

import pytest

from games.bots.contract import Decision
from games.registry import GAMES
from lobby.catalogue.remarks import say
from tests.support.mahjong4 import McrPlay, SichuanPlay


def facts(play, action, seat=0):
    listing, bots = GAMES[play.game.id]
    decision = Decision(play.view(seat), seat, play.turn.prompts[seat].choices)
    return " ".join(say(listing, fact) for fact in bots.coach.facts(decision, action))


def discarding_a_wind(hand, minimum="8"):
    play = McrPlay(f"{hand} 1z", wall="9p" * 50, options={"minimum": minimum})
    return facts(play, {"type": "discard", "tile": "1z"})


@pytest.mark.parametrize("minimum", ["8", "6"])
def test_a_wait_below_the_minimum_is_not_praised(minimum):
    said = discarding_a_wind("+123m +456p 999s 67m 22p", minimum)
    assert f"short of the {minimum} fan that a win needs" in said
    assert "at least" not in said


def test_the_same_wait_wins_where_there_is_no_minimum():
    assert "at least" in discarding_a_wind("+123m +456p 999s 67m 22p", "0")


def test_each_wait_is_judged_by_itself():
    said = discarding_a_wind("+123m +456m 78m 999s 22p")
    assert "9 of characters: 4 unseen, at least" in said
    assert "6 of characters would complete the hand, but short" in said


def test_a_wait_that_only_a_self_draw_can_win_says_so():
    assert "only a self-draw reaches" in discarding_a_wind("234m 456p 678s 67m 22p")


@pytest.mark.parametrize(("minimum", "is_ready"), [("8", False), ("0", True)])
def test_a_claim_leaves_a_hand_ready_only_if_it_can_then_win(minimum, is_ready):
    hands = f"{McrPlay.junk} 9s", "+123m +456p 99s 67m 22p 1z"
    play = McrPlay(*hands, wall="9p" * 50, options={"minimum": minimum}).discard_drawn()
    assert ("leaves you ready" in facts(play, {"type": "pung", "tile": "9s"}, seat=1)) == is_ready


def test_a_wait_with_no_copy_left_says_so():
    play = SichuanPlay("123m 456m 789m 88p 135p", wall="9p" * 50, pool="2222p")
    assert "already in sight" in facts(play, {"type": "discard", "tile": "5p"})
