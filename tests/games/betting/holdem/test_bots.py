import random
from itertools import pairwise

import pytest

from games.bots.betting.holdem import BOTS, expert, ranges
from games.bots.betting.holdem.chart import PLACES
from games.bots.betting.holdem.equity import equity
from games.bots.betting.holdem.masks import HOLDINGS, mask, outs, strength
from games.bots.betting.holdem.spot import Spot
from games.bots.contract import BUILT_IN, Decision
from games.rules.betting.common.ranking import best_of
from games.rules.cards import DECK, parse
from tests.support.holdem import GAME, Play

COACH = BOTS.coach
FOLD, CHECK, CALL = ({"type": kind} for kind in ("fold", "check", "call"))
FILLERS = "2s3h 2h3s 4s5h 4h5s 4c6h 4d6s"


def to(total):
    return {"type": "raise", "to": total}


def decision(play):
    seat = play.deal().state.active
    return Decision(GAME.view(play.state, seat), seat, play.choices)


def answer(level, play):
    return BOTS.at(level)(*decision(play))["type"]


def on_the_button(hole, board="Kd 9d 4c 2s 7h", stacks=(1000, 1000)):
    return Play(*stacks, holes=f"3c3d {hole}", board=board)


def six_seats(hole, seat):
    holes = FILLERS.split()
    holes[seat] = hole
    return Play(*[1000] * 6, holes=" ".join(holes), board="Kd 9d 7c 2c 7h")


def test_masks_order_hands_as_the_rules_do():
    rng = random.Random(0)
    # The short packs are rich in flushes, straights, full houses and ties.
    packs = [DECK, DECK[:16] + DECK[-4:], [card for card in DECK if card[1] in "cd"]]
    for size in (5, 6, 7):
        hands = [rng.sample(pack, size) for pack in packs for _ in range(300)]
        ranked = sorted((best_of(hand).strength, strength(mask(hand))) for hand in hands)
        for (rule, quick), (next_rule, next_quick) in pairwise(ranked):
            assert quick < next_quick if rule < next_rule else quick == next_quick


@pytest.mark.parametrize(
    ("hole", "board", "count"),
    [
        ("Ah 5h", "Kh 9h 2c", 9),
        ("9s 8d", "7c 6h 2d", 8),
        ("As 2d", "3c 4h Kd", 4),
        ("9h 8h", "7h 6h 2d", 15),
        ("2s 2d", "9c Tc Jc Qc", 0),
    ],
)
def test_outs_to_a_straight_or_a_flush(hole, board, count):
    assert outs(mask(parse(hole)), mask(parse(board))) == count


def test_the_chart_has_each_holding_once():
    assert set(PLACES) == set(HOLDINGS)
    assert max(PLACES.values()) == 1


def test_aces_win_about_85_percent_against_any_hand():
    spot = Spot(*decision(on_the_button("AsAh")))
    assert equity(spot, [dict.fromkeys(HOLDINGS, 1)], 2000) == pytest.approx(0.852, abs=0.025)


def test_a_short_stack_counts_only_the_pot_that_it_can_win():
    spot = Spot(*decision(Play(1000, 102, ante=2).act("call", "check", 500)))
    assert (spot.price, spot.pot) == (90, 4 + 20 + 90)


@pytest.mark.parametrize("level", BUILT_IN)
def test_it_raises_aces_and_folds_seven_two(level):
    assert answer(level, six_seats("AsAh", 2)) == "raise"
    assert answer(level, six_seats("7s2d", 2)) == "fold"


@pytest.mark.parametrize("level", BUILT_IN)
@pytest.mark.parametrize(("hole", "expected"), [("AsAh", "call"), ("Js8h", "fold")])
def test_it_calls_an_all_in_only_with_a_strong_hand(level, hole, expected):
    assert answer(level, Play(1000, 1000, holes=f"{hole} KsKh").act("all in")) == expected


@pytest.mark.parametrize("level", ["normal", "expert"])
@pytest.mark.parametrize(("hole", "expected"), [("9s9h", "raise"), ("8s6h", "fold")])
def test_it_raises_a_set_and_gives_up_nothing_against_a_pot_sized_bet(level, hole, expected):
    assert answer(level, on_the_button(hole).act("call", "check", 20)) == expected


def test_the_casual_player_limps_and_chases():
    assert answer("easy", six_seats("Js8h", 2)) == "call"
    assert answer("easy", on_the_button("QsJh").act("call", "check", 20)) == "call"


def test_the_expert_opens_wider_on_the_button():
    assert answer("expert", six_seats("Ks9h", 2)) == "fold"
    assert answer("expert", six_seats("Ks9h", 5).act("fold", "fold", "fold")) == "raise"


def test_the_expert_defends_its_blind_against_the_button_but_not_against_the_first_seat():
    assert answer("expert", six_seats("Qs9h", 1).act("fold", "fold", "fold", 25, "fold")) == "call"
    assert answer("expert", six_seats("Qs9h", 1).act(25, *["fold"] * 4)) == "fold"


def test_the_expert_goes_all_in_with_a_short_stack():
    assert BOTS.expert(*decision(on_the_button("As8h", stacks=(1000, 90)))) == to(90)


def test_the_expert_thinks_less_of_a_pair_the_more_its_rival_bets():
    def chance(*moves):
        return expert.judge(Spot(*decision(on_the_button("9s8h").act(25, "call", *moves)))).equity

    checked = chance(*["check"] * 5)
    one_bet = chance(*["check"] * 4, 40)
    three_bets = chance(40, "call", 100, "call", 250)
    assert checked > one_bet > three_bets


def test_the_expert_reads_a_bet_into_a_crowd_as_stronger():
    def chance(*before_the_flop):
        spot = Spot(*decision(six_seats("9s8h", 1).act(*before_the_flop, "check", 10)))
        return equity(spot, [ranges.read(spot, 0)], 400)

    assert chance(*["call"] * 5) < chance(*["fold"] * 4, "call") - 0.05


def test_the_expert_raises_limpers_from_the_button():
    assert answer("expert", six_seats("Ks9h", 5).act("call", "call", "fold")) == "raise"


def test_the_expert_draws_at_a_fair_price_only():
    assert answer("expert", on_the_button("6d5d").act(25, "call", "check", "check", 15)) != "fold"
    assert answer("expert", on_the_button("6d5d").act(25, "call", "check", "check", 200)) == "fold"


def test_the_expert_bluffs_some_missed_draws_but_never_into_a_crowd():
    holes = [f"{high}{one}{low}{other}" for high, low in ("65", "85") for one in "shc" for other in "shc"]
    heads_up = {answer("expert", on_the_button(hole).act(25, "call", *["check"] * 5)) for hole in holes}
    assert heads_up == {"raise", "check"}
    crowd = six_seats("Js8h", 5).act(*["call"] * 5, *["check"] * 6)
    assert expert.judge(Spot(*decision(crowd))).bluffing() == 0


def test_the_coach_names_each_action():
    def said(play, action):
        remark = COACH.name(decision(play), action)
        return remark.text % remark.values

    assert said(on_the_button("AsAh"), CALL) == "Call for 5"
    assert said(on_the_button("AsAh"), to(30)) == "Raise to 30"
    assert said(on_the_button("AsAh"), to(1000)) == "Go all in for 1000"
    assert said(on_the_button("AsAh").act("call", "check"), to(10)) == "Make a bet of 10"


def test_the_coach_gives_the_hand_the_outs_an_estimate_and_the_pot_odds():
    hand, draw, chance, odds = COACH.facts(decision(on_the_button("Ad5d").act(25, "call", 25)), CALL)
    assert (hand.values, draw.values) == ({"hand": ("high_card",)}, {"outs": 9})
    assert "estimate" in chance.text
    assert odds.values == {"price": 25, "pot": 75, "odds": "25%"}


@pytest.mark.parametrize(
    ("hole", "moves", "played"),
    [
        ("AsAh", (), FOLD),
        ("KsKh", (25, "call", 40), FOLD),
        ("8s6h", (25, "call", "all in"), CALL),
        ("8s2h", (25, 90), to(1000)),
    ],
)
def test_the_coach_regrets_a_blunder(hole, moves, played):
    spot = decision(on_the_button(hole).act(*moves))
    assert COACH.regret(spot, played, BOTS.expert(*spot)) > 0.6


@pytest.mark.parametrize(
    ("hole", "moves", "played", "advised"),
    [
        ("AsAh", (), to(35), to(25)),
        ("KsKh", (25, "call", "check"), to(50), to(30)),
        ("8s6h", (25, "call", "check"), CHECK, to(30)),
        ("8s6h", (25, "call", "check"), to(30), CHECK),
        ("8s3h", (), CALL, FOLD),
    ],
    ids=["a larger raise", "a larger bet", "a declined bluff", "a bluff", "a close call"],
)
def test_the_coach_lets_a_matter_of_taste_pass(hole, moves, played, advised):
    assert COACH.regret(decision(on_the_button(hole).act(*moves)), played, advised) == 0


def test_a_guided_hand_explains_each_moment_as_it_comes():
    play = on_the_button("AsAh")
    for moves, topic in [
        ((), "the blinds"),
        ((25, 75), "Call the difference"),
        (("call", "check"), "The flop"),
        (("check", "check"), "The turn"),
        (("check", "check"), "The river"),
        ((50, "all in"), "put you all in"),
    ]:
        assert topic in COACH.lesson(decision(play.act(*moves))).text
