"""Recognition, beating and the hints, against a brute force that tries every card for each wild one."""

import random
from collections import Counter
from functools import cache
from itertools import combinations, combinations_with_replacement, pairwise

import pytest

from games.rules.climbing.common.plays import remove
from games.rules.climbing.guandan.hints import hints
from games.rules.climbing.guandan.kinds import catalogue, plays
from games.rules.climbing.guandan.ranks import DECK, in_order
from tests.support.climbing import guandan, mixed

NATURAL = "23456789TJQKA"


@cache
def natural_readings(ranks, is_flush):
    counts = Counter(ranks)
    shape = sorted(counts.values())
    if ranks == "BBRR":
        return {("rocket", ranks)}
    if len(shape) == 1:
        return {({1: "single", 2: "pair", 3: "triple"}.get(len(ranks), "bomb"), ranks)}
    if shape == [2, 3]:
        return {("full_house", counts.most_common(1)[0][0] * 3)}
    kind = {(1,) * 5: "straight_flush" if is_flush else "straight", (2, 2, 2): "tube", (3, 3): "plate"}.get(
        tuple(shape)
    )
    for order in (NATURAL, "A" + NATURAL[:-1]) if kind and set(counts) <= set(NATURAL) else ():
        body = "".join(sorted(ranks, key=order.index))
        if "".join(dict.fromkeys(body)) in order:
            return {(kind, body)}
    return set()


def brute_readings(cards, level):
    plain = [card for card in cards if card != level + "h"]
    if not plain:
        return natural_readings(level * len(cards), False)
    # A wild card either matches the first plain card's suit or does not.
    is_one_suit = len({suit for _rank, suit in plain}) == 1
    return {
        reading
        for ranks in combinations_with_replacement(NATURAL, len(cards) - len(plain))
        for matches in ((True, False) if ranks else (True,))
        for reading in natural_readings(
            "".join(sorted([*(card[0] for card in plain), *ranks])), is_one_suit and matches
        )
    }


def brute_beats(play, last, level):
    def strength(kind, body):
        bomb = {"rocket": 99, "straight_flush": 5.5, "bomb": len(body)}.get(kind, 0)
        if len(set(body)) > 1 and kind != "rocket":
            return bomb, NATURAL.index(body[-1])
        return bomb, {level: 13, "B": 14, "R": 15}.get(body[0]) or NATURAL.index(body[0])

    high, low = strength(*play), strength(*last)
    return high > low and (high[0] > 0 or play[0] == last[0])


def small_hand(rng, level):
    """From a few neighbouring ranks and suits, so that every kind of play is common."""
    start, (span, suits) = (
        rng.randrange(13),
        rng.choice([(1, "cdhs"), (2, "cdhs"), (3, "cdh"), (5, "h"), (6, "sh")]),
    )
    ranks = (NATURAL * 2)[start : start + span]
    pool = [card for card in DECK if card[0] in ranks and card[1] in suits and card != level + "h"]
    extras = [level + "h"] * rng.randint(0, 2) + rng.choice([[], [], ["Bj", "Bj"], ["Rj"], ["Bj", "Rj"] * 2])
    return in_order(extras + rng.sample(pool, min(8 - len(extras), len(pool))), level)


def test_every_selection_and_every_hint_agree_with_a_brute_force():
    rng, kinds = random.Random(0), Counter()
    for _ in range(80):
        level = rng.choice(NATURAL)
        hand, playable = small_hand(rng, level), set()
        for cards in {each for size in range(1, 9) for each in combinations(hand, size)}:
            expected = brute_readings(cards, level)
            assert {play.reading[:2] for play in plays(cards, level)} == expected, (cards, level)
            playable |= expected
        for last in (None, *rng.sample(list(catalogue(level).values()), 8)):
            found = hints(hand, level, last)
            wanted = [each for each in playable if not last or brute_beats(each, last[:2], level)]
            assert sorted(play.reading[:2] for play in found) == sorted(wanted), (hand, level, last)
            for play in found:
                assert len(remove(hand, play.cards)) == len(hand) - len(play.cards)
                assert play.reading[:2] in brute_readings(play.cards, level)
        kinds.update(kind for kind, _body in playable)
    assert len(kinds) == 10


@pytest.mark.parametrize("level", "27A")
def test_every_play_against_every_other(level):
    every = catalogue(level).values()
    assert all(a.beats(b) == brute_beats(a[:2], b[:2], level) for a in every for b in every)


def names(notation, level="2"):
    return [play.reading.id for play in plays(mixed(notation), level)]


def strongest(notation, level="2"):
    return plays(mixed(notation), level)[0].reading


def test_the_level_rank_beats_the_ace_and_loses_to_the_jokers():
    rising = [strongest(each, "7") for each in ("22", "66", "88", "AA", "77", "BB", "RR")]
    assert all(high.beats(low) for low, high in pairwise(rising))


def test_in_a_run_the_level_rank_keeps_its_natural_place():
    assert strongest("45678", "7").beats(strongest("34567", "7"))
    assert names("JQKA7", "7") == []


@pytest.mark.parametrize(
    "runs", [("A2345", "23456", "TJQKA"), ("AA2233", "223344", "QQKKAA"), ("AAA222", "222333", "KKKAAA")]
)
def test_the_ace_is_low_or_high_in_a_run(runs):
    assert all(strongest(high).beats(strongest(low)) for low, high in pairwise(runs))


@pytest.mark.parametrize(
    "cards", ["QKA23", "KKAA22", "345678", "3344", "33445566", "333444555", "3334", "BR"]
)
def test_runs_have_one_length_and_never_turn_the_corner(cards):
    assert names(cards) == []


def test_bombs_rise_from_four_through_the_straight_flush_to_the_four_jokers():
    bombs = [
        "3333",
        "2222",
        "33333",
        "22222",
        ":As2s3s4s5s",
        ":TsJsQsKsAs",
        "333333",
        "33333333:2h2h",
        "BBRR",
    ]
    assert all(strongest(high).beats(strongest(low)) for low, high in pairwise(["RR", *bombs]))


def test_a_wild_card_is_never_a_joker_and_alone_keeps_its_rank():
    assert names("R:2h") == names("BBR:2h") == names("333R:2h") == []
    assert names(":2h") + names(":2h2h") == ["single:2", "pair:22"]
    assert names("33RR:2h") == ["full_house:333"]


def test_five_of_a_suit_are_a_straight_flush_unless_one_is_wild():
    assert names(":3s4s5s6s7s") == ["straight_flush:34567"]
    assert names(":3s4s6s7s2h") == ["straight_flush:34567", "straight:34567"]


def test_cards_with_several_readings_need_one_named_unless_only_one_is_high_enough():
    position = guandan("99JJ3:2h", "TTT44", "5", "6")
    assert position.refusal("99JJ:2h") == "ambiguous"
    assert position.refusal("99JJ:2h=full_house:QQQ") == "not_a_play"
    assert position.play("99JJ:2h=full_house:999").view()["players"][0]["play"]["ranks"] == "999JJ"
    answered = guandan("TTT443", "99JJ3:2h", "5", "6").play("TTT44 99JJ:2h")
    assert answered.view()["to_beat"] == "full_house:JJJ"


def test_hints_spare_wild_cards_bombs_and_straight_flushes():
    position = guandan("34", "QK9999:4s5s6s7s8s2h", "5", "6").play("3")
    assert position.choices["readings"][:2] == ["single:Q", "single:K"]
    assert position.choices["readings"].index("single:2") > position.choices["readings"].index("single:9")


@pytest.mark.parametrize(
    ("hand", "name"), [("5555", "bomb:5555"), (":5s 6s 7s 8s 2h", "straight_flush:56789")]
)
def test_the_first_hint_goes_out_as_strongly_as_it_can(hand, name):
    assert guandan(hand, "3", "4", "6").prompts[0].default["reading"] == name
