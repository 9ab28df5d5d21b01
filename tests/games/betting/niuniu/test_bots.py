from collections import Counter
from itertools import combinations_with_replacement
from math import comb, prod

import pytest

from games.bots.betting.niuniu import BOTS, normal
from games.bots.betting.niuniu.bidders import HANDS_BY_BID
from games.bots.betting.niuniu.prospects import fifths
from games.bots.contract import BUILT_IN, Decision
from games.rules.betting.niuniu.hands import RANKS, SUITS, read
from games.rules.betting.niuniu.kinds import KINDS
from games.rules.cards import DECK, parse
from tests.support.niuniu import Play

FOUR_TENS = "Ks Qh Jc Td 2s"
NO_PROMISE = "9s 9h 6c 6d 2h"
BANKER = "As 2c 3d 4h 5s"
COACH = BOTS.coach


def decision(play, seat=0):
    return Decision(play.view(seat), seat, play.prompts[seat].choices)


def stakes(policy, play, *seats):
    return [policy(*decision(play, seat))["times"] for seat in seats]


def bet(times):
    return {"type": "bet", "times": times}


@pytest.mark.parametrize(("level", "bid"), [("easy", 3), ("normal", 4), ("expert", 4)])
def test_it_bids_high_on_a_made_bull_and_passes_on_nothing(level, bid):
    assert stakes(BOTS.at(level), Play(FOUR_TENS, NO_PROMISE, BANKER, "Kh Qs 8c 7d 5h"), 0, 1) == [bid, 0]


def test_against_one_rival_the_expert_would_rather_bet_five_than_bank():
    assert stakes(BOTS.expert, Play(FOUR_TENS, NO_PROMISE), 0) == [0]


@pytest.mark.parametrize("level", ["normal", "expert"])
def test_it_bets_the_most_on_a_made_bull_and_the_least_on_nothing(level):
    assert stakes(BOTS.at(level), Play(FOUR_TENS, NO_PROMISE, BANKER).bid(0, 0, 1).resume(), 0, 1) == [5, 1]


@pytest.mark.parametrize("level", BUILT_IN)
def test_it_bets_no_more_than_is_covered(level):
    assert stakes(BOTS.at(level), Play(FOUR_TENS, BANKER, cover=(12, 400)).bid(0, 1).resume(), 0) == [3]


@pytest.mark.parametrize("level", ["normal", "expert"])
def test_it_bets_less_against_a_banker_who_bid_high(level):
    low, high = (
        stakes(BOTS.at(level), Play("Ks Qh Jc 7d 2h", BANKER).bid(0, bid).resume(), 0) for bid in (1, 4)
    )
    assert low > high


@pytest.mark.parametrize("specials", [True, False])
@pytest.mark.parametrize("four", ["Ks Kh Kc Qd", "As Ah 2c 3d", "9s 9h 9c 9d", "7s 3h 5c Td"])
def test_each_fifth_card_makes_what_the_rules_say(four, specials):
    held = parse(four)
    made = {card: read((*held, card), specials=specials).kind for card in DECK if card not in held}
    assert {card: KINDS[place] for card, place in fifths(held, specials=specials).items()} == made


def count_hands_by_bid():
    counts = [[0] * len(KINDS) for _ in HANDS_BY_BID]
    for ranks in combinations_with_replacement(RANKS, 4):
        ways = prod(comb(4, alike) for alike in Counter(ranks).values())
        places = fifths(
            [rank + suit for rank, suit in zip(ranks, SUITS, strict=True)], specials=True
        ).values()
        row = counts[normal.steps("bid", normal.edge(places))]
        for place in places:
            row[place] += ways
    return tuple(tuple(round(10_000 * count / (48 * comb(52, 4))) for count in row) for row in counts)


def test_what_a_bid_says_is_what_the_normal_level_means_by_it():
    assert count_hands_by_bid() == HANDS_BY_BID


def test_the_coach_counts_the_bulls_and_estimates_the_result():
    # A bull needs one of the 14 tens, three 3s, four 6s or four 7s.
    play = Play("Ks Qh 3c 4d 2s", "As 2c 3d 4h 5s").bid(0, 4).resume()
    count, banker, result = COACH.facts(decision(play), bet(5))
    made = [read((*parse("Ks Qh 3c 4d"), card)).kind for card in DECK if card not in parse("Ks Qh 3c 4d")]
    assert count.values["bulls"] == sum(kind.id != "no_bull" for kind in made) == 25
    assert count.values["high"] == sum(kind.multiplier > 1 for kind in made)
    assert banker.values == {"times": 4}
    assert float(result.values["points"]) < 0
    assert "estimate" in result.text


def test_the_coach_regrets_a_big_bet_on_nothing_but_not_a_step_too_few():
    hopeless = decision(Play(NO_PROMISE, BANKER).bid(0, 4).resume())
    assert COACH.regret(hopeless, bet(5), bet(1)) > 0.8
    good = decision(Play(FOUR_TENS, BANKER).bid(0, 1).resume())
    assert COACH.regret(good, bet(4), bet(5)) == 0


def test_each_phase_has_its_own_lesson():
    play = Play(FOUR_TENS, BANKER)
    lessons = [COACH.lesson(decision(play)).text]
    lessons.append(COACH.lesson(decision(play.bid(0, 1).resume())).text)
    lessons.append(COACH.lesson(decision(play.bet(1).resume())).text)
    lessons.append(COACH.lesson(decision(Play(FOUR_TENS, BANKER, game="niuniu-all"))).text)
    for lesson, topic in zip(lessons, ["top bid", "Your bet", "bull 9 by 3", "Everybody pays"], strict=True):
        assert topic in lesson
