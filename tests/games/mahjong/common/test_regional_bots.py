"""The bots that any regional mahjong gets, under rules that they have to learn from its rule set."""

from dataclasses import replace

import pytest

from games.bots.contract import BUILT_IN, Decision, Level
from games.bots.mahjong.common.regional import RegionalCoach, regional_bots
from games.rules.mahjong.common.engine.regional import RegionalMahjong
from games.rules.mahjong.common.engine.ruleset import RuleSet
from games.rules.mahjong.common.scoring import FanTable, Role, fan
from games.rules.mahjong.common.tiles import KINDS, RED_FIVES
from games.rules.mahjong.common.winning import Shapes
from tests.support.mahjong4 import FourPlay

ANY_HAND = RuleSet(table=FanTable([fan("平胡", 1, role=Role.PLAIN)]))
FLUSHES = RuleSet(table=FanTable([fan("清一色", 7), fan("混一色", 3)], minimum=3))
GENERAL_PAIR = RuleSet(table=FanTable([fan("小胡", 1, role=Role.PLAIN)]))
WILD_RED = replace(ANY_HAND, shapes=Shapes(wilds=frozenset({"7z"})), discard_wins="never")
THINKING = [Level.NORMAL, Level.EXPERT]


def table(rules, *hands, **changes):
    class Game(RegionalMahjong):
        def make_rules(self, options, seats):
            return rules

    class Play(FourPlay):
        game, junk = Game(), "147m 147p 147s 1234z"

    return Play(*hands, wall="9s" * 50, **changes)


def decision(play, seat=0):
    return Decision(play.view(seat), seat, play.turn.prompts[seat].choices)


def choice(play, level=Level.EXPERT, seat=0):
    return regional_bots(play.game).at(level)(*decision(play, seat))


@pytest.mark.parametrize("level", BUILT_IN)
def test_a_lone_wild_is_kept(level):
    assert choice(table(WILD_RED, "123m 456m 789p 29s 55s 7z"), level)["tile"] != "7z"


@pytest.mark.parametrize("level", THINKING)
def test_a_minimum_turns_a_bot_from_a_quick_hand_to_a_flush(level):
    hand = "123m 456m 78m 11z 345p 6z"
    assert choice(table(ANY_HAND, hand), level)["tile"] == "6z"
    assert choice(table(FLUSHES, hand), level)["tile"][1] == "p"


@pytest.mark.parametrize("level", THINKING)
def test_a_bot_waits_for_the_pair_that_the_table_demands(level):
    assert choice(table(GENERAL_PAIR, "123m 789m 111p 789p 5s 1z"), level)["tile"] == "1z"
    assert choice(table(GENERAL_PAIR, "123m 789m 111p 789p 1z 5s"), level)["tile"] == "1z"


@pytest.mark.parametrize("level", THINKING)
def test_sixteen_tiles_make_five_sets(level):
    play = table(replace(ANY_HAND, shapes=Shapes(5)), "123m 456m 789m 123p 1z 55s 78s")
    assert choice(play, level)["tile"] == "1z"


def test_only_the_expert_counts_the_tiles_that_are_left():
    play = table(ANY_HAND, "123m 456m 789m 88p 135p", pool="222p")
    assert (choice(play)["tile"], choice(play, Level.NORMAL)["tile"]) == ("1p", "5p")


def test_the_expert_makes_no_chow_that_brings_it_no_nearer():
    play = table(ANY_HAND, "147m 147p 147s 1234z 2m", "345m 46p 88p 35s 79s 12z").discard_drawn()
    assert (choice(play, seat=1)["type"], choice(play, Level.EASY, seat=1)["type"]) == ("pass", "chow")


def test_of_two_fives_the_red_one_is_kept():
    play = table(replace(ANY_HAND, tiles=(*KINDS * 4, *RED_FIVES)), "123m 789m 11z 23s 4056p")
    assert choice(play) == {"type": "discard", "tile": "5p"}


def test_a_question_of_the_games_own_gets_its_default_and_is_named_by_its_term():
    play = table(ANY_HAND, "123m 456m 789m 88p 135p")
    view, choices = play.view(0) | {"phase": "wager"}, {"actions": [{"type": "wager"}, {"type": "pass"}]}
    assert regional_bots(play.game).expert(view, 0, choices) == {"type": "wager"}
    coach, asked = RegionalCoach(play.game, {"wager": "Bet."}), Decision(view, 0, choices)
    assert ("wager",) in coach.name(asked, {"type": "wager"}).values.values()
    assert coach.lesson(asked).text == "Bet."


def test_the_coach_regrets_a_thrown_wild_and_says_so():
    play = table(WILD_RED, "123m 456m 789p 29s 55s 7z")
    asked, coach, thrown = decision(play), RegionalCoach(play.game), {"type": "discard", "tile": "7z"}
    assert "wild" in coach.facts(asked, thrown)[0].text
    assert coach.regret(asked, thrown, choice(play)) > 0.2
