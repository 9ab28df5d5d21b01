from collections import Counter

import pytest

from games.rules.climbing.paodekuai.listing import LISTING
from games.rules.contract import Illegal
from games.rules.explaining import Query
from tests.support.climbing import Round, paodekuai


@pytest.mark.parametrize(
    ("cards", "top"), [("16", {"K": 4, "A": 3, "2": 1}), ("15", {"K": 3, "A": 1, "2": 1})]
)
def test_the_deck_has_one_two_and_is_dealt_out(cards, top):
    hands = Round("paodekuai", 3, cards=cards).state.tricks.cards
    assert [len(hand) for hand in hands] == [int(cards)] * 3
    assert Counter(card[0] for hand in hands for card in hand) == dict.fromkeys("3456789TJQ", 4) | top


def test_two_players_never_see_the_third_hand():
    position = Round("paodekuai", 2)
    assert len(position.state.aside) == 16
    assert sum(position.view()["unseen"].values()) == 32


def test_the_three_of_spades_leads_the_first_hand_and_then_the_winner():
    for seed in range(6):
        assert "3s" in Round("paodekuai", 3, seed).state.tricks.held
        assert Round("paodekuai", 3, seed, carry={"winner": 2}).resume().seat == 2
        assert "3s" in Round("paodekuai", 3, seed, carry={"winner": 2}, newcomers=(1,)).state.tricks.held
        assert "3s" in Round("paodekuai", 3, seed, carry={"winner": 2}, first="lowest").state.tricks.held


def test_a_random_lead_is_not_tied_to_the_three_of_spades():
    deals = [Round("paodekuai", 3, seed, first="random").state.tricks for seed in range(12)]
    assert {each.active for each in deals} == {0, 1, 2}
    assert not all("3s" in each.held for each in deals)


def test_without_the_three_of_spades_the_lowest_card_dealt_leads():
    deals = (Round("paodekuai", 2, seed, opening="with").state for seed in range(100))
    hand = next(each for each in deals if "3s" in each.aside and "3h" not in each.aside)
    assert hand.opener == "3h"
    assert "3h" in hand.tricks.held


def test_a_room_can_make_the_first_lead_include_it():
    for seed in range(10):
        position = Round("paodekuai", 3, seed, opening="with").resume()
        assert all("3s" in hint["cards"] for hint in position.choices["hints"])
        assert position.refusal(f":{position.state.tricks.held[-1]}") == "wrong_opening"
        assert position.play(":3s").choices["required"] is None


def test_whoever_can_beat_a_play_must_even_with_a_bomb():
    position = paodekuai("K34", "55556", "789").play("K")
    assert position.refusal("-") == "must_beat"
    assert position.choices["actions"] == []
    assert position.play("5555 - -").seat == 1


def test_a_room_can_allow_passing():
    assert paodekuai("345", "K66", beating="may").play("3").refusal("-") is None


def test_the_leader_may_not_pass():
    assert paodekuai("345", "K66", beating="may").refusal("-") == "must_lead"


def test_two_pairs_make_a_chain_and_the_two_is_in_none():
    position = paodekuai("3344JQKA2", "567")
    assert position.refusal("3344") is None
    assert position.refusal("JQKA2") == "not_a_play"


def test_a_trio_takes_any_two_and_fewer_only_as_the_last_play():
    position = paodekuai("777349", "568")
    assert [position.refusal(cards) for cards in ("777", "7773", "77734")] == ["short_of_kickers"] * 2 + [
        None
    ]
    assert paodekuai("7773", "568").play("7773").outcome
    assert paodekuai("7778883", "569").play("7778883").outcome


def test_a_short_last_trio_follows_unless_the_room_forbids_it():
    assert paodekuai("44456K8", "7773").play("44456 7773").outcome.details["winner"] == 1
    position = paodekuai("44456K8", "7773", short="lead").play("44456")
    assert position.refusal("7773") == "short_of_kickers"
    assert position.refusal("-") is None


def test_before_a_seat_with_one_card_a_solo_lead_is_the_highest():
    position = paodekuai("3355K", "9", "467")
    assert [position.refusal(cards) for cards in ("5", "K", "33")] == ["not_highest", None, None]


def test_before_a_seat_with_one_card_a_solo_answer_is_the_highest():
    position = paodekuai("346", "58K", "9").play("3")
    assert position.choices["readings"] == ["single:K"]
    assert position.refusal("5") == "not_highest"


def test_before_a_seat_with_one_card_even_a_room_that_may_pass_must_beat_a_solo():
    position = paodekuai("33467", "588K", "9", beating="may")
    assert position.refusal("3 -") == "must_beat"
    assert position.refusal("33 -") is None


def test_one_card_two_seats_away_binds_nobody():
    assert paodekuai("35K", "467", "9").refusal("3") is None


def test_three_aces_are_the_highest_bomb_where_the_room_chooses():
    assert paodekuai("KKKK34", "AAA56", aces="yes").refusal("KKKK AAA") is None
    assert paodekuai("KKKK34", "AAA56").refusal("KKKK AAA") == "short_of_kickers"
    assert paodekuai("QQQQ34", "KKK56", aces="yes", cards="15").refusal("QQQQ KKK") is None


@pytest.mark.parametrize(
    ("fours", "allowed"), [("0", [False, False]), ("2", [True, False]), ("3", [True, True])]
)
def test_four_alike_take_kickers_where_the_room_chooses(fours, allowed):
    position = paodekuai("9999345K", "678", fours=fours)
    assert [not position.refusal(cards) for cards in ("999934", "9999345")] == allowed


def test_four_with_three_is_no_bomb():
    position = paodekuai("9999345K", "666678", fours="3").play("9999345 6666")
    assert position.play("-").view()["bombs"] == [0, 1]


def test_a_room_can_keep_bombs_whole():
    position = paodekuai("5555678", "39K", splitting="no")
    assert [position.refusal(cards) for cards in ("55", "5555")] == ["splits_bomb", None]


def test_losers_pay_for_each_card_left_and_double_if_they_played_none():
    assert paodekuai("3K", "4567", "333").play("3 4 - K").outcome.points == (9, -3, -6)


def test_one_card_left_is_free_unless_the_room_says_otherwise():
    assert paodekuai("3K", "45").play("3 5 K").outcome.points == (0, 0)
    assert paodekuai("3K", "45", last_card="paid").play("3 5 K").outcome.points == (1, -1)


@pytest.mark.parametrize(("bonus", "points"), [("10", (-6, 18, -12)), ("5", (-1, 8, -7)), ("0", (4, -2, -2))])
def test_only_a_bomb_that_stands_scores_and_whoever_wins(bonus, points):
    position = paodekuai("344442", "55556789", "6789", bonus=bonus).play("3 6 7 4444 5555 - - 7 9 2")
    assert position.outcome.details["bombs"] == [0, 1, 0]
    assert position.outcome.points == points


def test_a_bomb_that_ends_the_hand_scores():
    assert paodekuai("4444", "555567").play("4444").outcome.points == (22, -22)


@pytest.mark.parametrize("bomb", ["5555", "AAA"])
def test_a_last_bomb_is_no_short_trio_and_scores_for_a_bot_or_when_time_runs_out(bomb):
    position = paodekuai(bomb, "346", aces="yes")
    assert position.refusal(f"{bomb}=last_triple:{bomb[:3]}") == "not_a_play"
    assert position.bot("normal") == position.prompts[0].default
    assert position.act(position.prompts[0].default).outcome.points == (16, -16)


def test_the_ten_of_hearts_doubles_its_holder_s_cards_but_not_bombs():
    assert paodekuai("4444", "56:Th", "78", ten="yes").play("4444").outcome.points == (36, -22, -14)
    assert paodekuai("3:Th", "456", "333", ten="yes").play("3 4 - T").outcome.points == (16, -4, -12)
    assert paodekuai("3:Th", "456", "333").play("3 4 - T").outcome.points == (8, -2, -6)


@pytest.mark.parametrize("cards", [["3s", "3s"], ["Ks"], "3s", [["3s"]], [None]])
def test_cards_that_are_not_held_are_refused(cards):
    with pytest.raises(Illegal, match="do not hold"):
        paodekuai("345", "678").act({"type": "play", "cards": cards})


def test_the_butler_itemises_a_result_and_reads_typed_cards():
    outcome = paodekuai("4444", "56:Th", "78", ten="yes").play("4444").outcome
    items = LISTING.itemiser({"details": outcome.details}, 1)
    assert [item.amount for item in items] == ["3", "×2", "×2", "-10"]
    position = paodekuai("777349", "568")
    attempt = LISTING.reader(Query("三个7带34", view=position.view()))
    assert position.act(attempt.action).view()["to_beat"] == "triple:777"
