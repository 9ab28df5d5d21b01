from collections import Counter
from itertools import combinations_with_replacement, pairwise
from math import comb, prod

import pytest

from games.rules.betting.niuniu.hands import read
from games.rules.betting.niuniu.kinds import BULLS, KINDS
from games.rules.betting.niuniu.referee import judge_hand
from games.rules.cards import RANKS, SUITS, parse
from games.rules.contract import Illegal


def kind(cards, **options):
    return read(parse(cards), **options).kind.id


def split(cards):
    return [" ".join(group) for group in read(parse(cards)).groups]


def descending(*hands):
    return all(a > b for a, b in pairwise(read(parse(hand)).strength for hand in hands))


@pytest.fixture(scope="module")
def every_hand():
    """Suits never change a kind, so one hand stands for all that have its ranks."""
    hands = {}
    for ranks in map(Counter, combinations_with_replacement(RANKS, 5)):
        if ways := prod(comb(4, count) for count in ranks.values()):
            hands[tuple(rank + suit for rank, count in ranks.items() for suit in SUITS[:count])] = ways
    assert sum(hands.values()) == 2_598_960
    return hands


def tally(hands, key):
    counts = Counter()
    for hand, ways in hands.items():
        counts[key(hand)] += ways
    return counts


def test_the_count_of_each_kind_over_all_hands(every_hand):
    counts = tally(every_hand, lambda hand: read(hand).kind.id)
    assert counts == {
        "five_small": 776,
        "bomb": 608,
        "five_faces": 768,
        "bull_bull": 190_976,
        **dict.fromkeys(["bull_1", "bull_3", "bull_7", "bull_9"], 171_288),
        **dict.fromkeys(["bull_2", "bull_4", "bull_6", "bull_8"], 168_072),
        "bull_5": 177_408,
        "no_bull": 870_984,
    }
    assert counts == {each.id: each.ways for each in KINDS}


def test_the_count_of_each_bull_over_all_hands_ignoring_special_hands(every_hand):
    assert tally(every_hand, lambda hand: judge_hand({"cards": list(hand)})["bull"]) == {
        0: 872_128,
        **dict.fromkeys([1, 3, 7, 9], 171_304),
        **dict.fromkeys([2, 4, 6, 8], 168_096),
        5: 177_424,
        10: 191_808,
    }


def test_every_split_is_a_multiple_of_ten_and_the_bull(every_hand):
    def total(cards):
        return sum(10 if rank in "TJQK" else 1 if rank == "A" else int(rank) for rank, _suit in cards)

    for hand in every_hand:
        reading = read(hand)
        assert sorted(card for group in reading.groups for card in group) == sorted(hand)
        if reading.kind in BULLS[1:]:
            three, two = reading.groups
            assert (len(three), total(three) % 10, total(two) % 10) == (3, 0, BULLS.index(reading.kind) % 10)


def test_the_multipliers_from_low_to_high():
    assert [each.multiplier for each in KINDS] == [1, 1, 1, 1, 1, 1, 1, 2, 2, 3, 4, 5, 6, 8]


def test_each_picture_on_the_rules_page_is_its_kind_and_beats_the_one_below():
    assert [kind(each.example) for each in KINDS] == [each.id for each in KINDS]
    assert descending(*(each.example for each in reversed(KINDS)))


def test_the_split_is_found_wherever_its_cards_lie():
    assert split("4s Qd 3h 2h 8c") == ["Qd 8c 2h", "4s 3h"]
    assert split("Ks 9h 7c 5d 2s") == ["Ks 9h 7c 5d 2s"]
    assert split("5s 5h Kd 5c 5d") == ["5s 5h 5c 5d", "Kd"]


def test_special_hands_are_tested_from_high_to_low():
    assert kind("As Ah Ac Ad 2s") == "five_small"
    assert kind("Ks Kh Kc Kd Js") == "bomb"


def test_five_small_has_no_five_and_ten_at_most():
    assert kind("4s 3h Ac Ad As") == "five_small"
    assert kind("5s 2h Ac Ad As") == "no_bull"
    assert kind("4s 3h 2c Ad As") == "no_bull"


def test_a_ten_is_no_face():
    assert kind("Ks Kh Qc Jd Ts") == "bull_bull"


def test_equal_hands_compare_the_top_card_with_the_king_high_and_the_ace_low():
    assert descending("Kd 9h 7c 5d 2s", "Qs Js 9d 8d 7d", "9s 7s 5s 3h As")


def test_then_its_suit_spades_hearts_clubs_diamonds():
    assert descending("Ks 9h 7c 5d 2s", "Kh Qs 9s 8s 7s", "Kc Qh 9c 8c 7h", "Kd Qd 9d 8d 7d")


def test_bombs_compare_the_four_and_not_the_odd_card():
    assert descending("4s 4h 4c 4d 2s", "3s 3h 3c 3d Qs", "As Ah Ac Ad Ks")


def test_the_referee_names_a_special_hand_beside_its_plain_bull():
    assert judge_hand({"cards": "ks kd qh jc jd"}) == {"bull": 10, "special": "five_faces"}
    assert judge_hand({"cards": ["10s", "7d", "3s", "5c", "4d"]}) == {"bull": 9}


@pytest.mark.parametrize(
    ("cards", "code"),
    [
        (None, "bad_card"),
        ([1, 2, 3, 4, 5], "bad_card"),
        ("As 2s 3s 4s Rj", "bad_card"),
        ("As As 3s 4s 5s", "repeated_card"),
        ([], "card_count"),
        ("As 2s 3s 4s 5s 6s", "card_count"),
    ],
)
def test_the_referee_refuses_what_is_no_hand(cards, code):
    with pytest.raises(Illegal) as refusal:
        judge_hand({"cards": cards})
    assert refusal.value.code == code
