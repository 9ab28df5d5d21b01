import json
import re
from collections import Counter

import pytest

from games.rules.betting.niuniu.game import NiuNiu, NiuNiuAll
from games.rules.cards import DECK
from games.rules.chance import Chance
from games.rules.contract import Illegal, Setup
from tests.support.niuniu import SIX, Play

NO_BULL = "Kc Qs 8h 7c 6h"
BULL_7 = "Qd 8c 2h 4s 3h"
BULL_9 = "Tc 7d 3s 5c 4d"
THREE = (NO_BULL, BULL_7, BULL_9)


def cards_in(*shown):
    return set(re.findall(r'"(\w\w)"', json.dumps(shown))) & set(DECK)


def test_the_deal_follows_the_documented_stream_and_skips_empty_seats():
    chance = Chance(b"key")
    deck = tuple(chance.stream("deck").shuffled(DECK))
    setup = Setup(4, (1, 3), {"specials": "on"})
    state = NiuNiu().deal(setup, chance).state
    assert (state.cards, state.stock) == ({1: deck[:4], 3: deck[4:8]}, deck[8:])
    assert NiuNiuAll().deal(setup, chance).state.cards == {1: deck[:5], 3: deck[5:10]}


class TestBidding:
    def test_all_are_asked_at_once_to_pass_or_bid_1_to_4(self):
        play = Play(*THREE)
        assert [play.offered(seat) for seat in range(3)] == [[0, 1, 2, 3, 4]] * 3

    def test_the_top_bid_banks(self):
        view = Play(*THREE).bid(2, 3, 0).resume().view(None)
        assert (view["banker"], view["bid"], view["waiting"]) == (1, 3, [0, 2])

    def test_equal_bids_draw_lots_evenly_among_themselves(self):
        bankers = Counter(Play(*THREE, seed=seed).bid(2, 1, 2).resume().state.banker for seed in range(200))
        assert set(bankers) == {0, 2}
        assert min(bankers.values()) > 80

    def test_if_all_pass_anybody_may_bank_at_1(self):
        views = [Play(*THREE, seed=seed).bid(0, 0, 0).resume().view(None) for seed in range(30)]
        assert {(view["banker"], view["bid"]) for view in views} == {(0, 1), (1, 1), (2, 1)}

    def test_the_draw_shows_who_is_in_it_before_who_won_it(self):
        view = Play(*THREE).bid(2, 1, 2).view(0)
        assert (view["phase"], view["contenders"], view["banker"]) == ("draw", [0, 2], None)

    def test_a_bid_stays_sealed_until_all_are_in(self):
        play = Play(*THREE).bid(4)
        assert [event.seen_by(1) for event in play.events] == [{"type": "bid", "seat": 0}]
        assert [play.view(seat)["players"][0]["bid"] for seat in (0, 1, None)] == [4, None, None]
        assert [player["bid"] for player in play.bid(0, 1).view(None)["players"]] == [4, 0, 1]

    def test_nobody_bids_twice_or_from_an_empty_seat(self):
        for seat in (0, 1):
            with pytest.raises(Illegal):
                Play(NO_BULL, None, BULL_7).bid(1).act(seat, type="bid", times=2)

    def test_a_number_of_another_type_never_reaches_the_points(self):
        play = Play(NO_BULL, BULL_7).bid(2.0, 0).resume().bet(True)
        assert json.dumps(play.outcome.points) == "[-4, 4]"


class TestBetting:
    def test_at_a_free_table_every_bet_is_offered(self):
        assert Play(*THREE).bid(4, 0, 0).resume().offered(1) == [1, 2, 3, 4, 5]

    def test_a_bet_is_limited_to_what_the_player_can_pay_against_a_bull_bull(self):
        play = Play(*THREE, cover=(400, 24, 23)).bid(2, 0, 0).resume()
        assert (play.offered(1), play.offered(2)) == ([1, 2, 3], [1, 2])

    def test_and_to_an_equal_share_of_the_banker_whatever_the_others_bet(self):
        play = Play(*THREE, None, cover=(64, 400, 400, 0)).bid(2, 0, 0).resume()
        assert play.offered(2) == play.bet(4).offered(2) == [1, 2, 3, 4]

    def test_a_bet_of_1_is_always_allowed(self):
        assert Play(*THREE, cover=(1, 1, 1)).bid(4, 0, 0).resume().offered(1) == [1]

    def test_a_bet_that_cannot_be_covered_is_refused_with_that_reason(self):
        with pytest.raises(Illegal, match="could not cover"):
            Play(*THREE, cover=(400, 24, 24)).bid(2, 0, 0).resume().bet(4)

    def test_the_banker_does_not_bet(self):
        with pytest.raises(Illegal, match="not a move"):
            Play(*THREE).bid(2, 0, 0).resume().act(0, type="bet", times=1)

    def test_the_fifth_card_comes_only_after_the_last_bet(self):
        play = Play(*THREE).bid(2, 0, 0).resume().bet(1)
        assert cards_in(play.view(1)) == {"Qd", "8c", "2h", "4s"}
        play.bet(1).resume()
        assert [event.seen_by(1) for event in play.events] == [{"type": "fifth", "cards": ["3h"]}]
        assert play.view(1)["players"][1]["hand"]["groups"] == [["Qd", "8c", "2h"], ["4s", "3h"]]


class TestShowing:
    def test_a_hand_is_seen_only_once_its_owner_turns_it_up(self):
        play = Play(*THREE, game="niuniu-all")
        assert (cards_in(play.view(0)), cards_in(play.view(None))) == (set(NO_BULL.split()), set())
        assert [player["hand"] for player in play.view(0)["players"][1:]] == [None, None]
        play.show(2)
        told = [event.seen_by(None) for event in play.events]
        assert cards_in(play.view(None)) == cards_in(told) == set(BULL_9.split())

    def test_nobody_shows_cards_that_they_do_not_hold(self):
        with pytest.raises(Illegal):
            Play(*THREE, game="niuniu-all").act(0, type="show", cards=BULL_9.split())


class TestPaying:
    def test_each_seat_plays_the_banker_for_bid_times_bet_times_the_winning_hand(self):
        outcome = Play(*THREE).bid(0, 3, 0).resume().bet(5, 2).outcome
        assert (outcome.points, outcome.hub) == ((-3 * 5 * 2, 30 - 18, 3 * 2 * 3), 1)
        assert [(duel["seat"], duel["kind"]) for duel in outcome.details["duels"]] == [
            (0, "bull_7"),
            (2, "bull_9"),
        ]

    def test_the_banker_has_no_edge_in_equal_hands(self):
        assert Play("Kd 9h 7c 5d 2s", "Kh Qs 9s 8s 7s").bid(1, 0).outcome.points == (-1, 1)

    def test_with_no_banker_the_best_hand_takes_its_multiplier_from_everybody_and_is_the_hub(self):
        outcome = Play(NO_BULL, None, BULL_9, BULL_7, game="niuniu-all").outcome
        assert (outcome.points, outcome.hub) == ((-3, 0, 6, -3), 2)

    def test_a_room_may_count_special_hands_as_plain(self):
        assert Play(*SIX, game="niuniu-all").outcome.points == (-8, -8, 40, -8, -8, -8)
        assert Play(*SIX, game="niuniu-all", specials="off").outcome.points == (-4, 20, -4, -4, -4, -4)
