import random
from dataclasses import replace

import pytest

from games.bots.climbing.doudizhu import BOTS, endgame
from games.bots.climbing.doudizhu.judgement import Judgement
from games.bots.climbing.doudizhu.plans import plan
from games.bots.climbing.doudizhu.position import Position
from games.bots.contract import BUILT_IN, Level
from games.rules.climbing.common.ranks import in_order, pick, ranks_of, without
from games.rules.climbing.doudizhu.dealing import DECK
from games.rules.climbing.doudizhu.handbook import EXAMPLE_WILD, EXAMPLES
from games.rules.climbing.doudizhu.hints import hints
from games.rules.climbing.doudizhu.patterns import readings
from tests.support.doudizhu import Round

every_level = pytest.mark.parametrize("level", BUILT_IN)
sound_levels = pytest.mark.parametrize("level", [Level.NORMAL, Level.EXPERT])


def choice(table, level):
    return BOTS.at(level)(table.view(table.seat), table.seat, table.prompt.choices)


def played(table, level=Level.EXPERT):
    return ranks_of(choice(table, level).get("cards", "")) or "-"


def position(table):
    return Position.of(table.view(table.seat), table.seat)


@pytest.mark.parametrize("wild", [None, EXAMPLE_WILD])
def test_every_kind_of_play_is_answered_legally(wild):
    """A few plays of each kind are led at a farmer or at a landlord."""
    rng = random.Random(0)
    kinds, answers = set(), set()
    plays = hints(ranks_of(DECK), wild, None)
    of_each_kind = [[play for play in plays if play.reading.kind == kind] for kind in EXAMPLES]
    for reading, cards in [play for alike in of_each_kind for play in rng.sample(alike, min(5, len(alike)))]:
        rest = "".join(rng.sample(without(ranks_of(DECK), cards), 54 - len(cards)))
        table = Round.playing(cards + rest[0], rest[1:18], rest[18:35], wild=wild)
        table.play(f"{cards}={reading.id}")
        landlord = rng.randrange(3)
        state = replace(table.state, landlord=landlord, kitty=())
        answering = Round(table.game.id, state)
        answers.add(answering.act(choice(answering, rng.choice(BUILT_IN))).events[0].public["type"])
        kinds.add(reading.kind)
    assert kinds == set(EXAMPLES) - (set() if wild else {"soft_bomb", "wild_bomb"})
    assert answers == {"play", "pass"}


@pytest.mark.parametrize("wild", [None, "7"])
def test_a_plan_is_legal_plays_that_use_each_card_once(wild):
    rng = random.Random(0)
    for _ in range(80):
        start = rng.choice([0, 0, 12, 30])
        hand = ranks_of(rng.sample(DECK[start : start + rng.choice([24, 54])], rng.randint(1, 20)))
        plays = plan(hand, wild)
        assert ranks_of("".join(play.cards for play in plays)) == hand
        assert all(play.reading in readings(play.cards, wild) for play in plays), hand


def test_a_plan_gives_trios_the_low_cards_and_leaves_what_a_handicap_spares():
    assert {play.cards for play in plan("345678TTTQ2", None)} == {"345678", "TTTQ", "2"}
    assert [play.cards for play in plan("57KK", None, 2)] == ["KK"]


@every_level
def test_it_goes_out_when_it_can_even_over_its_partner(level):
    assert played(Round.playing("34", "5K", "A").play("3 K"), level) == "A"


@every_level
def test_it_lets_its_partners_high_card_stand(level):
    assert played(Round.playing("34568AA", "5K", "47792").play("3 K"), level) == "-"


@every_level
def test_it_leads_a_chain_whole(level):
    assert played(Round.playing("34567QQ2", "89TJ", "AAKK"), level) == "34567"


@every_level
def test_it_saves_a_bomb_until_a_rival_is_nearly_out(level):
    assert played(Round.playing("244566889TJQKKAA", "33334579J", "678TQ").play("2"), level) == "-"
    assert played(Round.playing("25", "333344779", "68").play("2"), level) == "3333"


@every_level
@pytest.mark.parametrize(
    ("ranks", "word"), [("3456789AAAA2222BR", "call"), ("3344668899JJQQKK5", "pass")], ids=["strong", "weak"]
)
def test_it_calls_only_with_a_strong_hand(level, ranks, word):
    table, held = Round.bidding(), in_order(pick(DECK, ranks))
    rest = tuple(card for card in DECK if card not in held)
    tricks = replace(table.state.tricks, cards=(held, rest[:17], rest[17:34]))
    table.state = replace(table.state, tricks=tricks, kitty=rest[34:])
    assert choice(table, level) == {"type": word}
    assert BOTS.at(level)(table.view(0), 0, table.prompt.stand_in) == {"type": "pass"}


@sound_levels
def test_it_feeds_a_partner_who_has_one_card(level):
    assert played(Round.playing("35AA2", "477882", "9").play("3 2 - -"), level) == "4"


@sound_levels
def test_it_leads_no_low_single_at_a_rival_with_one_card(level):
    assert played(Round.playing("3599", "K", "78"), level) == "99"


@sound_levels
def test_it_keeps_a_chain_whole(level):
    assert played(Round.playing("3TTJJQQ", "456789K2", "AA").play("3"), level) in ("4", "K", "2")


def test_the_expert_takes_no_kicker_from_a_chain():
    assert played(Round.playing("3888TTJQQA", "345679992K", "45TJJQKKA").play("3888")) == "999K"


def test_the_expert_cashes_its_winners_before_its_one_loser():
    assert played(Round.playing("3AA2", "4KK", "5QQ")) in ("AA", "2")


def test_the_expert_sets_off_a_bomb_when_the_win_is_sure():
    assert played(Round.playing("3399992", "4KK", "5QQ")) in ("9999", "2")
    assert played(Round.playing("339999", "4KK", "5QQ")) == "9999"


def test_no_win_is_sure_while_a_bomb_may_be_out():
    for farmer, is_sure in [("4445", True), ("4444", False)]:
        judgement = Judgement(position(Round.playing("3R", farmer, "67")))
        assert any(map(judgement.is_sure, judgement.moves())) == is_sure


def test_a_kitty_card_is_the_landlords_until_one_of_its_rank_is_played():
    table = Round.playing("35R", "3346", "355")
    table.state = replace(table.state, kitty=("3c", "5c", "Rj"))
    assert position(table.play("3")).landlords == "R"


def test_the_endgame_search_finds_the_only_winning_lead():
    here = position(Round.playing("55K2", "6A"))
    rates = dict(zip((play.cards for play in here.plays), endgame.win_rates(here, here.plays), strict=True))
    assert rates["55"] == 1
    assert rates["5"] == 0


def test_the_endgame_search_gives_up_when_its_budget_is_spent(monkeypatch):
    monkeypatch.setattr(endgame, "MOST_POSITIONS", 3)
    here = position(Round.playing("357K", "46A", "89Q"))
    assert endgame.win_rates(here, here.plays) is None
