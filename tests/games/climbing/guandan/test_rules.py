import json

import pytest

from games.rules.climbing.guandan.listing import LISTING
from games.rules.contract import Illegal
from games.rules.explaining import Query
from tests.support.climbing import Round, guandan, guandan_dealt, standing

ENDINGS = {
    "first and second": (("3", "44", "5", "66"), "3 - 5"),
    "first and third": (("3", "4", "5", "66"), "3 4 5"),
    "first and last": (("3", "4", "55", "6"), "3 4 - 6"),
}


def ended(ending, **options):
    """Seat 0 is first out."""
    hands, moves = ENDINGS[ending]
    return guandan(*hands, **options).play(moves).outcome


def give(position, seat, card):
    return position.act({"type": position.view()["phase"], "cards": [card]}, seat)


def offered(position, seat):
    return [action["cards"][0] for action in position.prompts[seat].choices["actions"]]


def test_each_gets_27_cards_and_a_random_seat_leads_at_level_2():
    deals = [Round("guandan", 4, seed).resume() for seed in range(16)]
    assert [len(cards) for cards in deals[0].state.tricks.cards] == [27] * 4
    assert {each.seat for each in deals} == {0, 1, 2, 3}
    assert {each.view()["level"] for each in deals} == {"2"}


@pytest.mark.parametrize(("ending", "rise", "level"), list(zip(ENDINGS, (3, 2, 1), "543", strict=True)))
def test_the_winners_rise_three_two_or_one(ending, rise, level):
    outcome = ended(ending)
    assert outcome.points == (rise, -rise, rise, -rise)
    assert outcome.carry["levels"] == [level, "2"]


def test_the_next_hand_is_played_at_the_winners_level():
    assert Round("guandan", 4, carry=standing("95", out=(1, 3))).view()["level"] == "5"


def test_a_new_player_starts_a_new_match_without_tribute():
    view = Round("guandan", 4, carry=standing("95", out=(1, 3)), newcomers=(2,)).resume().view()
    assert (view["levels"], view["phase"]) == (["2", "2"], "play")


def test_a_player_who_passed_may_play_later_in_the_trick():
    assert guandan("34", "K9", "56", "78").refusal("3 - 5 - - K") is None


def test_the_partner_inherits_the_lead_of_last_cards_that_nobody_beats():
    position = guandan("K", "34", "56", "78").play("K - - -")
    assert (position.seat, position.view()["to_beat"]) == (2, None)
    assert position.events[-1].public == {"type": "inherited", "seat": 2}


def test_last_cards_that_are_beaten_pass_on_no_lead():
    position = guandan("9", "K4", "56", "78").play("9 K - -")
    assert (position.seat, position.view()["to_beat"]) == (1, None)


def test_with_two_seats_out_one_pass_gives_the_partner_the_lead():
    assert guandan("3", "K", "56", "78").play("3 K - -").seat == 3


def test_one_of_two_like_cards_is_played_and_a_third_is_not_held():
    position = guandan(":5h5h9s", "3", "4", "6")
    with pytest.raises(Illegal, match="do not hold"):
        position.act({"type": "play", "cards": ["5h"] * 3})
    assert position.play(":5h").view()["players"][0]["cards"] == ["5h", "9s"]


def test_a_count_is_told_at_ten_or_fewer_unless_the_room_always_shows_it():
    position = guandan("3456789TJQKA", "3456789TJQ", "3456789TJQK", "3").play("3")
    assert [each["count"] for each in position.view(1)["players"]] == [None, 10, None, 1]
    assert position.events[0].public["left"] is None
    assert [each["count"] for each in Round("guandan", 4, counts="all").view(None)["players"]] == [27] * 4


def test_the_last_pays_the_first_the_highest_card_but_a_wild_one_and_leads():
    position = guandan_dealt("39J:4s", "5", "6", "7:AsAd4h", carry=standing("42", out=(0, 1, 2))).resume()
    assert list(position.prompts) == [3]
    assert offered(position, 3) == ["Ad", "As"]
    for card in ("4h", "7s"):
        with pytest.raises(Illegal, match="highest card"):
            give(position, 3, card)
    give(give(position, 3, "As"), 0, "9c")
    assert position.state.tricks.cards[0] == ("3s", "Jd", "As", "4s")
    assert position.state.tricks.cards[3] == ("7s", "9c", "Ad", "4h")
    assert (position.seat, position.view()["phase"]) == (3, "play")


def test_the_card_returned_is_ten_or_lower_and_not_of_the_level():
    position = give(
        guandan_dealt("2TJ4", "5", "6", "7A", carry=standing("42", out=(0, 1, 2))).resume(), 3, "Ac"
    )
    assert offered(position, 0) == ["2s", "Tc"]
    with pytest.raises(Illegal, match="10 or lower"):
        give(position, 0, "Jd")


def test_with_no_low_card_the_lowest_is_returned():
    position = give(
        guandan_dealt("QK", "5", "6", "7A", carry=standing("42", out=(0, 1, 2))).resume(), 3, "Ac"
    )
    assert offered(position, 0) == ["Qs"]


def test_the_last_pays_even_a_partner():
    position = guandan_dealt("3", "5", "6A", "7", carry=standing("32", out=(0, 1, 3))).resume()
    assert give(position, 2, "Ac").view()["tributes"][0]["receiver"] == 0


@pytest.mark.parametrize(
    ("second", "leader"), [("K", 1), ("B", 3), ("A", 1)], ids=["lower", "higher", "equal"]
)
def test_in_double_tribute_the_higher_card_goes_to_the_first_and_leads(second, leader):
    position = guandan_dealt("3", "A7", "4", f"{second}8", carry=standing("52", out=(0, 2))).resume()
    for seat in (3, 1):
        give(position, seat, *offered(position, seat))
    give(give(position, 2, "4s"), 0, "3s")
    assert position.seat == leader
    assert "3s" in position.state.tricks.cards[leader]
    assert "4s" in position.state.tricks.cards[4 - leader]


@pytest.mark.parametrize(
    ("hands", "out", "resisted"),
    [
        (("3", "4", "5", "RR"), (2, 1, 0), [3]),
        (("3", "R", "5", "R"), (2, 0), [1, 3]),
        (("3", "RR", "5", "6"), (2, 0), [1, 3]),
        (("3", "R", "5", "R"), (2, 1, 0), []),
    ],
)
def test_both_big_jokers_among_the_payers_refuse_tribute_and_the_first_leads(hands, out, resisted):
    position = guandan_dealt(*hands, carry=standing("42", out=out)).resume()
    assert position.view()["resisted"] == resisted
    assert (position.view()["phase"], position.seat) == (("play", 2) if resisted else ("tribute", 3))


def test_a_room_can_play_without_tribute():
    position = Round("guandan", 4, carry=standing("25", out=(3, 1)), tribute="no").resume()
    assert (position.view()["phase"], position.seat) == ("play", 3)


def test_level_a_cannot_be_skipped():
    outcome = ended("first and second", carry=standing("K2", out=(0, 2)))
    assert (outcome.carry["levels"], outcome.details["attempt"]) == (["A", "2"], None)


@pytest.mark.parametrize(("passing", "passes"), [("3", 1), ("2", 2), ("1", 3)])
def test_passing_a_takes_the_result_that_the_room_asks_for(passing, passes):
    outcomes = [ended(each, carry=standing("A9", out=(0, 2)), passing=passing) for each in ENDINGS]
    assert [each.details["attempt"] for each in outcomes] == ["passed"] * passes + ["failed"] * (3 - passes)
    assert outcomes[0].carry == standing()


def test_a_is_passed_only_in_a_hand_at_one_s_own_level():
    outcome = ended("first and second", carry=standing("AA", out=(1, 3)))
    assert outcome.carry == standing("AA", out=(0, 2), failures=(0, 1))


def test_the_third_failure_at_a_goes_back_to_2_unless_the_room_keeps_trying():
    carry = standing("A9", out=(0, 2), failures=(2, 0))
    assert ended("first and last", carry=carry).carry == standing("29", out=(0, 1, 3))
    assert ended("first and last", carry=carry, failing="stay").carry["levels"] == ["A", "9"]


def test_a_shorter_match_ends_at_its_own_top_level():
    assert ended("first and second", carry=standing("52", out=(0, 2)), levels="6").carry["levels"] == [
        "6",
        "2",
    ]
    assert (
        ended("first and third", carry=standing("T2", out=(0, 2)), levels="T").details["attempt"] == "passed"
    )


def test_a_room_can_draw_the_level_or_keep_to_2():
    assert len({Round("guandan", 4, seed, levels="random").state.level for seed in range(20)}) > 5
    assert ended("first and second", levels="fixed").carry == standing(out=(0, 2))


def test_a_first_lead_s_prompt_and_view_stay_small():
    for seed in range(30):
        position = Round("guandan", 4, seed).resume()
        assert len(json.dumps([position.choices, position.view(position.seat)], separators=",:")) < 6000


def test_the_butler_itemises_a_result_and_reads_typed_cards():
    outcome = ended("first and third")
    assert LISTING.itemiser({"details": outcome.details, "points": outcome.points}, 1)[-1].amount == "2"
    position = guandan("888883", "4", "5", "6")
    attempt = LISTING.reader(Query("五个8", view=position.view()))
    assert position.act(attempt.action).view()["to_beat"] == "bomb:88888"
