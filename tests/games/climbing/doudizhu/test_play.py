"""Tricks, multipliers and results."""

import json

import pytest

from games.rules.contract import Illegal
from tests.support.doudizhu import Round


def refusal(table, move):
    before = table.state
    with pytest.raises(Illegal) as refused:
        table.play(move) if isinstance(move, str) else table.act(move)
    assert table.state == before
    return refused.value.code


@pytest.mark.parametrize("cards", ["99923", "23456", "AA2233", "AAA222", "33334445", "444555BR"])
def test_what_looks_like_a_play_is_refused(cards):
    assert refusal(Round.playing(cards + "7", "T", "J"), cards) == "not_a_play"


def test_a_pair_of_2s_does_not_beat_a_pair_of_2s():
    assert refusal(Round.playing("322", "422", "5").play("22"), "22") == "too_low"


@pytest.mark.parametrize("cards", [["3c", "3c"], ["4c"], "3c", [["3c"]], [None]])
def test_only_cards_that_are_held_can_be_played(cards):
    assert refusal(Round.playing("335", "4", "6"), {"type": "play", "cards": cards}) == "not_held"


def test_nobody_plays_out_of_turn():
    with pytest.raises(Illegal):
        Round.playing("35", "4", "6").act({"type": "play", "cards": ["4c"]}, seat=1)


def test_after_two_passes_the_last_player_leads_and_may_not_pass():
    table = Round.playing("35", "46K", "7").play("3 K - -")
    assert (table.seat, refusal(table, "-")) == (1, "must_lead")


def test_on_expiry_a_seat_leads_its_lowest_card_or_passes():
    table = Round.playing("44K", "AA", "7")
    assert table.turn.seconds == 25
    assert table.take(table.game.expire(table.state, 0)).events[0].public["cards"] == ["4c"]
    assert table.turn.seconds == 15
    assert table.take(table.game.expire(table.state, 1)).events[0].public == {"type": "pass", "seat": 1}


def test_each_seats_last_move_lies_before_it_until_its_turn_or_a_new_trick():
    table = Round.playing("358K", "469", "7TJ")

    def after(moves):
        players = table.play(moves).view(None)["players"]
        return ["-" if each["passed"] else each["play"] and each["play"]["ranks"] for each in players]

    assert after("3 4") == ["3", "4", None]
    assert after("-") == [None, "4", "-"]
    assert after("5") == ["5", None, "-"]
    assert after("- 7") == [None, "-", "7"]
    assert after("- -") == ["-", "-", None]
    assert after("T") == [None, None, "T"]


def test_the_counter_leaves_out_ones_own_cards_and_those_played():
    unseen = Round.playing("335", "44", "35R").play("33").view(1)["unseen"]
    assert {rank: count for rank, count in unseen.items() if count} == {"3": 1, "5": 2, "R": 1}


def test_the_landlord_may_show_the_hand_once_and_only_before_leading():
    table = Round.playing("35", "46", "7")
    clock = table.turn.clock
    assert table.view(1)["players"][0]["cards"] is None
    assert table.say("show").view(1)["players"][0]["cards"] == ["3c", "5c"]
    assert (table.turn.clock, table.view(1)["parts"]) == (clock, [["shown", 2]])
    assert refusal(table, {"type": "show"}) == "too_late"
    assert refusal(Round.playing("35", "46", "7").play("3"), {"type": "show"}) == "too_late"


def test_each_farmer_pays_the_landlord_who_is_the_hub():
    outcome = Round.playing("47", "69", "35", landlord=2).play("3 4 - - 7").outcome
    assert (outcome.points, outcome.hub) == ((2, 2, -4), 2)
    assert Round.playing("3K", "46", "7").play("3 4 - K").outcome.points == (2, -1, -1)


def test_bombs_and_the_rocket_double_but_four_with_two_does_not():
    table = Round.playing("333345BR9", "66667", "8").play("333345 6666 - BR - - 9")
    assert table.outcome.details["parts"] == [["bomb", 2], ["rocket", 2]]


def test_doubling_counts_per_pair():
    def points(*doubles):
        return Round.playing("3K", "46", "7", doubles=doubles, robs=1).play("3 4 - K").outcome.points

    assert points(False, True, False) == (6, -4, -2)
    assert points(True, True, False) == (12, -8, -4)
    assert points(True, True, True) == (16, -8, -8)


def test_spring_when_no_farmer_played():
    assert Round.playing("3K", "4", "7").play("3 - - K").outcome.details["parts"] == [["spring", 2]]


def test_anti_spring_when_the_landlord_leads_one_straight_and_never_plays_again():
    outcome = Round.playing("34567K", "456789", "T").play("34567 45678 - - 9").outcome
    assert (outcome.details["parts"], outcome.points) == ([["anti_spring", 2]], (-4, 2, 2))


def test_no_anti_spring_after_a_second_play():
    assert Round.playing("35K", "46", "T").play("3 4 - 5 6").outcome.details["parts"] == []


def test_with_two_readings_the_action_carries_the_one_picked():
    def table():
        return Round.playing("4567KA", "456789", "T", wild="K")

    assert refusal(table(), "4567K") == "ambiguous"
    assert refusal(table(), "4567K=straight:56789") == "not_a_play"
    assert refusal(table().play("4567K=straight:45678"), "45678") == "too_low"
    low = table().play("4567K=straight:34567 45678").view(None)["players"][0]["play"]
    assert (low["cards"][0], low["ranks"]) == ("Kc", "34567")


def test_no_reading_is_needed_when_only_one_beats_the_last_play():
    table = Round.playing("34567A", "4567K9", "T", wild="K").play("34567 4567K")
    assert table.view(None)["to_beat"] == "straight:45678"


def test_with_wilds_a_soft_bomb_doubles_and_the_others_quadruple():
    table = Round.playing("2225BR9", "33337", "8", wild="5").play("2225=soft_bomb:2222 3333 - BR")
    assert table.view(None)["parts"] == [["soft_bomb", 2], ["bomb", 4], ["rocket", 4]]
    assert Round.playing("55559", "3", "8", wild="5").play("5555").view(None)["parts"] == [["wild_bomb", 4]]


def test_between_two_players_one_pass_ends_a_trick():
    table = Round.playing("5K", "67").play("K -")
    assert (table.seat, refusal(table, "-")) == (0, "must_lead")


@pytest.mark.parametrize(("hand", "wins"), [("KK789", False), ("KK78", True), ("KK7", True)])
def test_after_two_robs_the_farmer_wins_with_at_most_two_cards_left(hand, wins):
    outcome = Round.playing("556", hand, robs=2).play("55 KK").outcome
    assert (outcome and outcome.points) == ((-8, 8) if wins else None)


def test_the_handicap_is_not_the_landlords_nor_for_three_players():
    assert Round.playing("56", "789", robs=2).play("5").outcome is None
    assert Round.playing("56", "78", "9", robs=2).play("5 7").outcome is None


def test_a_hand_with_four_wild_cards_still_makes_a_small_frame():
    table = Round.playing("22223455677899TJJQKA", "3", "4", wild="2")
    assert len(json.dumps([table.view(0), table.prompt.choices])) < 20_000
