from games.bots.niuniu import choose
from games.rules.chance import Chance
from games.rules.contract import Move, Setup
from games.rules.niuniu.game import NiuNiu
from tests.support.niuniu import Play

FOUR_TENS = "Ks Qh Jc Td 2s"
NO_PROMISE = "9s 9h 6c 6d 2h"
BANKER = "As 2c 3d 4h 5s"


def stakes(play, *seats):
    return [choose(play.view(seat), seat, play.prompts[seat].choices)["times"] for seat in seats]


def test_it_bids_high_on_a_made_bull_and_passes_on_nothing():
    assert stakes(Play(FOUR_TENS, NO_PROMISE), 0, 1) == [4, 0]


def test_it_bets_as_much_as_it_may_on_a_made_bull_and_the_least_on_nothing():
    assert stakes(Play(FOUR_TENS, NO_PROMISE, BANKER).bid(0, 0, 1).resume(), 0, 1) == [5, 1]
    assert stakes(Play(FOUR_TENS, BANKER, cover=(12, 400)).bid(0, 1).resume(), 0) == [3]


def test_it_bets_less_against_a_banker_who_bid_high():
    low, high = (stakes(Play("Ks Qh Jc 7d 2h", BANKER).bid(0, bid).resume(), 0) for bid in (1, 4))
    assert low > high


def test_it_wins_from_players_who_let_the_clock_run():
    game, won = NiuNiu(), 0
    for seed in range(300):
        state = game.deal(Setup(3, (0, 1, 2), {"specials": "on"}), Chance(seed.to_bytes(2))).state
        while not (outcome := game.outcome(state)):
            prompts = game.turn(state).prompts
            if 0 in prompts:
                state = game.act(state, Move(0, choose(game.view(state, 0), 0, prompts[0].choices))).state
            else:
                state = (game.expire(state, min(prompts)) if prompts else game.resume(state)).state
        won += outcome.points[0]
    assert won > 300
