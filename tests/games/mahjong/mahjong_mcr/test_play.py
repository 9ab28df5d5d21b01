"""Claim windows with four seats, and each special rule of competition mahjong."""

import pytest

from games.rules.chance import Chance
from games.rules.contract import Illegal, Setup
from games.rules.mahjong.common.tiles import FLOWERS, parse
from games.rules.mahjong.mahjong_mcr.listing import LISTING
from tests.support.mahjong4 import McrPlay as Play

GAME = Play.game
THROWS_3M = f"{Play.junk} 3m"
STRAIGHT = "+789m 12m 456m 234p 77z"
"""It waits on the 3 of characters, for 16 + 1 + 1 fans."""
CHEAP = "+789p 12m 567m 234s 77z"
PUNGS = "33m 19s 1p 11223456z"
CHOWS = "45m 19s 1p 11223456z"


def dealt(carry=None, newcomers=(), **options):
    options = {option.id: option.default for option in GAME.options} | options
    setup = Setup(4, (0, 1, 2, 3), options, carry, newcomers)
    return Play().take(GAME.deal(setup, Chance(b"deal"))).go_on()


def test_opening_flowers_are_replaced_and_a_room_may_leave_them_out():
    hand = dealt({"dealer": 1, "number": 0}).state
    flowers = sum(len(player.flowers) for player in hand.players)
    assert [len(player.concealed) for player in hand.players] == [13, 14, 13, 13]
    assert not any(tile in FLOWERS for player in hand.players for tile in player.concealed)
    assert len(hand.wall) == 91 - flowers < 91
    assert len(dealt(flowers="off").state.wall) == 83


def test_everybody_who_can_claim_is_asked_at_once_in_secret_on_one_clock():
    play = Play(THROWS_3M, CHOWS, PUNGS, STRAIGHT).discard_drawn()
    assert play.asked == {1: {"chow", "pass"}, 2: {"pung", "pass"}, 3: {"win", "pass"}}
    assert all(prompt.secret for prompt in play.turn.prompts.values())
    nobody = Play(THROWS_3M).send(0, {"type": "discard", "tile": "3m"})
    assert (play.turn.on_clock, play.turn.clock) == (nobody.turn.on_clock, nobody.turn.clock)


def test_an_answer_tells_the_others_nothing():
    play = Play(THROWS_3M, CHOWS, PUNGS).discard_drawn()
    before, play.events = [play.view(3), play.view(None)], []
    play.send(1, {"type": "chow", "tiles": ["3m", "4m", "5m"]}).send(2, {"type": "pass"})
    assert [play.view(3), play.view(None)] == before
    assert not any(event.seen_by(3) for event in play.events)


def test_only_the_next_seat_may_chow():
    play = Play(THROWS_3M, None, CHOWS).send(0, {"type": "discard", "tile": "3m"})
    with pytest.raises(Illegal, match="on your left"):
        play.say(2, "chow", "345m")


def test_a_chow_waits_for_a_pung_and_a_pung_does_not_wait_for_a_chow():
    play = Play(THROWS_3M, CHOWS, PUNGS).discard_drawn().say(1, "chow", "345m")
    assert play.asked == {2: {"pung", "pass"}}
    assert play.say(2, "pass").state.players[1].melded == parse("345m")
    assert Play(THROWS_3M, CHOWS, PUNGS).discard_drawn().say(2, "pung").asked == {2: {"discard"}}


def test_a_win_beats_a_pung_that_was_called_first():
    play = Play(THROWS_3M, None, PUNGS, STRAIGHT).discard_drawn().say(2, "pung").say(3, "win")
    assert play.outcome.details["wins"][0]["seat"] == 3


def test_head_bump_the_first_after_the_discarder_wins_alone():
    late = Play(THROWS_3M, STRAIGHT, None, STRAIGHT).discard_drawn().say(3, "win")
    assert late.say(1, "win").outcome.points == (-26, 42, -8, -8)
    assert Play(THROWS_3M, STRAIGHT, None, STRAIGHT).discard_drawn().say(1, "win").outcome


def test_a_self_draw_costs_everybody_the_base_and_the_fans():
    assert Play(f"{STRAIGHT} 3m").act("win").outcome.points == (81, -27, -27, -27)


def test_a_hand_below_the_minimum_is_told_so_and_flowers_do_not_help():
    play = Play(f"{CHEAP} 3m")
    play.state = play.state.with_player(0, flowers=FLOWERS)
    assert "win" not in play.offers()
    assert play.view(0)["objection"] == {"reason": "cheap", "fans": 2}
    with pytest.raises(Illegal, match="too few fans"):
        play.act("win")


def test_flowers_are_paid_once_the_minimum_is_met():
    play = Play(f"{CHEAP} 3m", options={"minimum": "0"})
    play.state = play.state.with_player(0, flowers=FLOWERS[:3])
    assert play.act("win").outcome.points[1] == -(8 + 2 + 3)


def test_a_wait_says_what_it_scores_on_a_discard_and_on_a_draw():
    waits = Play(THROWS_3M, "234m 567m 345p 88s 67p").view(1)["waits"]
    assert [(wait["tile"], wait["fans"], wait["drawn"]) for wait in waits] == [
        ("2p", 9, 11),
        ("5p", 8, 10),
        ("8p", 8, 10),
    ]


@pytest.mark.parametrize(
    ("hand", "fan"), [("147m 258p 369s 12m 77z", "组合龙"), ("69m 147p 258s 12345z", "全不靠")]
)
def test_a_knitted_shape_wins(hand, fan):
    play = Play(THROWS_3M, None, hand).discard_drawn()
    assert fan in play.say(2, "win").fans_of(2)
    assert "3m" in [wait["tile"] for wait in Play(f"{hand} 5m").view(0)["ready_discards"]["5m"]]


def test_a_robbed_kong_is_paid_as_a_discard_and_lifts_a_cheap_hand():
    play = Play("+333m 19s 1p 1122345z 3m", CHEAP).act("kong", "3m").say(1, "win")
    assert play.fans_of(1) == {"抢杠和", "边张"}
    assert play.outcome.points == (-17, 33, -8, -8)


def test_a_concealed_kong_stays_hidden_and_the_last_tile_allows_no_other():
    play = Play("2222m 555p 19s 11223z", wall="5p").act("kong", "2m")
    assert play.view(1)["players"][0]["melds"][0]["tiles"] == [None] * 4
    assert play.offers() == {"discard"}


def test_the_last_discard_can_only_be_won_on():
    assert Play(THROWS_3M, CHOWS, PUNGS, CHEAP, wall="").discard_drawn().asked == {3: {"win", "pass"}}


def test_wind_pungs_score_by_the_seat_and_the_round():
    south = "+222z 12m 456m 789m 55p"
    assert {"门风刻", "圈风刻"} <= Play(THROWS_3M, south, number=4).discard_drawn().say(1, "win").fans_of(1)
    assert "幺九刻" in Play(THROWS_3M, None, south).discard_drawn().say(2, "win").fans_of(2)


def test_the_deal_passes_on_after_a_draw_and_the_round_turns_every_four_hands():
    outcome = Play(THROWS_3M, wall="", number=3).discard_drawn().outcome
    assert outcome.points == (0, 0, 0, 0)
    view = dealt(outcome.carry).view(None)
    assert (view["round_wind"], view["winds"]) == ("2z", ["4z", "1z", "2z", "3z"])
    assert dealt(outcome.carry, newcomers=(2,)).view(None)["round_wind"] == "1z"
    assert Play(THROWS_3M, wall="", number=15).discard_drawn().outcome.carry["number"] == 0


def test_a_leaver_never_wins_and_pays_each_who_stays():
    assert Play(THROWS_3M, STRAIGHT, wall="").flee(1).discard_drawn().outcome.points == (8, -24, 8, 8)


def test_the_butler_itemises_a_bystander_s_base():
    outcome = Play(THROWS_3M, None, STRAIGHT).discard_drawn().say(2, "win").outcome
    _fans, base = LISTING.itemiser({"details": outcome.details}, 3)
    assert (base.label.values, base.amount) == ({"name": ("base",)}, "-8")
