"""What lasts between hands, and what a finished hand gives away."""

import hashlib
import json

import pytest

from games.rules.betting.holdem.listing import LISTING
from games.rules.chance import Chance
from games.rules.contract import Move, Setup
from tests.support.holdem import GAME, Play

WAIT = {"entry": "wait"}


def deal(players, carry=None, newcomers=(), wishes=None, antes="none"):
    options = {"blinds": "5/10", "antes": antes}
    setup = Setup(9, tuple(players), options, carry, tuple(newcomers), (1000,) * 9, wishes or {})
    return GAME.deal(setup, Chance(b"key"))


def carry_after(hand, elapsed_ms=0):
    while not hand.over:
        hand = GAME.act(hand, Move(hand.active, {"type": "fold"}, elapsed_ms)).state
    return GAME.outcome(hand).carry


def big_blind_was(seat):
    return carry_after(deal([0, 1]).state) | {"big_blind": seat}


def bets(hand):
    return {seat: player.bet for seat, player in hand.players.items() if player.bet}


def test_the_blinds_and_the_button_go_round_past_empty_seats():
    carry, places = big_blind_was(4), []
    for _ in range(4):
        hand = deal([1, 4, 5, 8], carry).state
        carry = carry_after(hand)
        places.append((hand.button, *hand.blind_seats))
    assert places == [(1, 4, 5), (4, 5, 8), (5, 8, 1), (8, 1, 4)]


@pytest.mark.parametrize("players", [(0, 2), (1, 2)])
def test_nobody_pays_the_big_blind_twice_when_three_become_two(players):
    assert bets(deal(players, big_blind_was(2)).state) == {players[0]: 10, 2: 5}


def test_nobody_posts_in_a_tables_first_hand():
    assert sorted(bets(deal(range(6), newcomers=range(6), wishes={3: WAIT}).state).values()) == [5, 10]


def test_a_newcomer_posts_the_big_blind_unless_they_ask_to_wait():
    assert bets(deal(range(5), big_blind_was(0), newcomers=[3]).state) == {0: 5, 1: 10, 3: 10}


def test_a_newcomer_who_waits_is_dealt_in_on_the_big_blind():
    carry, newcomers, dealt = big_blind_was(0), [3], []
    for _ in range(3):
        hand = deal(range(5), carry, newcomers, {3: WAIT}).state
        carry, newcomers = carry_after(hand), []
        dealt.append(3 in hand.players)
    assert (dealt, bets(hand)) == ([False, False, True], {2: 5, 3: 10})


def test_a_player_who_stops_waiting_still_has_to_post():
    carry = carry_after(deal(range(6), big_blind_was(0), [4], {4: WAIT}).state)
    assert bets(deal(range(6), carry).state) == {1: 5, 2: 10, 4: 10}


def test_waiting_never_leaves_fewer_than_two_players():
    hand = deal([0, 3, 6], big_blind_was(6), [3, 6], {3: WAIT, 6: WAIT}).state
    assert (sorted(hand.players), bets(hand)) == ([0, 3, 6], {6: 5, 0: 10})


def test_antes_are_in_the_pot_and_no_part_of_a_bet():
    hand = deal(range(4), antes="fifth").state
    assert GAME.view(hand, None)["pots"][0]["amount"] == 8
    assert GAME.turn(hand).prompts[hand.active].choices["call"] == 10


def test_a_time_bank_lasts_from_hand_to_hand_but_not_for_the_seats_next_player():
    carry = carry_after(deal(range(3), big_blind_was(0)).state, elapsed_ms=25_000)
    banks = {seat: player.bank_ms for seat, player in deal(range(3), carry, [2]).state.players.items()}
    assert banks == {0: 20_000, 1: 30_000, 2: 30_000}


@pytest.mark.parametrize("viewer", [0, 1, 2, None])
def test_folded_and_mucked_cards_and_their_salts_are_never_shown(viewer):
    play = Play(*[1000] * 3).act("fold", "call").check_down()
    hand = play.state
    events = [event.seen_by(viewer) for event in play.events]
    told = json.dumps([GAME.view(hand, viewer), GAME.outcome(hand).details, events])
    seen = {*hand.board, *hand.hole(0), *(hand.hole(viewer) if viewer else ())}
    assert {card for card in hand.deck if f'"{card}"' in told} == seen
    assert {card for card, salt in zip(hand.deck, hand.salts, strict=True) if salt in told} == seen


def test_the_cards_that_a_player_saw_open_the_hashes_published_with_the_deal():
    play = Play(1000, 1000).take(deal(range(3)))
    published = play.events[0].public["commitments"]
    assert GAME.view(play.state, 0)["openings"] == []
    openings = GAME.view(play.act("all in", "call", "call").deal().state, 0)["openings"]
    assert (len(set(published)), len(openings)) == (52, 11)
    for each in openings:
        assert (
            hashlib.sha256(f"{each['salt']}:{each['card']}".encode()).hexdigest()
            == published[each["position"]]
        )


@pytest.mark.parametrize("tier", LISTING.tiers, ids=lambda tier: tier.id)
def test_a_chip_is_a_bean_and_a_tier_admits_a_buy_in(tier):
    buy_in = GAME.buy_in(tier.options)
    assert (tier.base, tier.cap, tier.label) == (1, buy_in.most, f"Blinds {tier.options['blinds']}")
    assert buy_in.least <= tier.entry <= buy_in.usual
