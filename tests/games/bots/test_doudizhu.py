import random
from dataclasses import replace

import pytest

from games.rules.doudizhu.dealing import DECK
from games.rules.doudizhu.handbook import EXAMPLE_WILD, EXAMPLES
from games.rules.doudizhu.hints import hints
from games.rules.doudizhu.ranks import ranks_of, without
from tests.support.doudizhu import Round


def played(table):
    return ranks_of(table.bot().get("cards", "")) or "-"


@pytest.mark.parametrize("wild", [None, EXAMPLE_WILD])
def test_it_answers_every_kind_of_play_legally(wild):
    """Every reading that the deck can make is led at a farmer and at a landlord."""
    rng = random.Random(0)
    kinds, answers = set(), set()
    for reading, cards in hints(ranks_of(DECK), wild, None):
        rest = "".join(rng.sample(without(ranks_of(DECK), cards), 54 - len(cards)))
        table = Round.playing(cards + rest[0], rest[1:18], rest[18:], wild=wild)
        table.play(f"{cards}={reading.id}")
        for landlord in (0, 1, 2):
            answering = Round(table.game.id, replace(table.state, landlord=landlord))
            answers.add(answering.act(answering.bot()).events[0].public["type"])
        kinds.add(reading.kind.id)
    assert kinds == set(EXAMPLES) - (set() if wild else {"soft_bomb", "wild_bomb"})
    assert answers == {"play", "pass"}


def test_it_goes_out_when_it_can_even_over_its_partner():
    assert played(Round.playing("34", "5K", "A").play("3 K")) == "A"


def test_it_lets_its_partners_high_card_stand():
    assert played(Round.playing("3456", "5K", "7792").play("3 K")) == "-"


def test_it_feeds_a_partner_who_has_one_card():
    assert played(Round.playing("3456", "477882", "9").play("3 2 - -")) == "4"


def test_it_leads_no_low_single_at_a_rival_with_one_card():
    assert played(Round.playing("3599", "K", "78")) == "99"


def test_it_keeps_a_chain_whole():
    assert played(Round.playing("3TTJJQQ", "456789K2", "AA").play("3")) in ("4", "K")
    assert played(Round.playing("34567QQ2", "89TJ", "AAKK")) == "34567"


def test_it_saves_a_bomb_until_a_rival_is_nearly_out():
    assert played(Round.playing("256789TJQKA", "33334579J", "8").play("2")) == "-"
    assert played(Round.playing("25", "33334579J", "8").play("2")) == "3333"


def test_it_wins_far_more_often_than_a_player_who_takes_the_first_hint():
    def wins(bots):
        won = 0
        for seed in range(60):
            table = Round.bidding(seed=seed).say("call pass pass pass pass pass")
            while not table.outcome:
                first_hint = [*table.prompt.choices["hints"], table.prompt.default][0]
                table.act(table.bot() if table.seat in bots else first_hint)
            won += table.outcome.points[bots[0]] > 0
        return won

    assert wins([0]) + wins([1, 2]) > 80
