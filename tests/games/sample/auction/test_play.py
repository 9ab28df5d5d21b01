from itertools import pairwise, permutations

import pytest

from games.bots.contract import BUILT_IN
from games.bots.sample.auction import BOTS
from games.rules.contract import Illegal, Move
from games.rules.sample.auction.game import DECK, State, bidding
from games.rules.sample.auction.listing import LISTING

GAME = LISTING.game


def dealt(*cards):
    return State(len(cards), dict(enumerate(cards)), stock=(), bids={})


def bid(state, *bids):
    for seat, each in enumerate(bids):
        state = GAME.act(state, Move(seat, bidding(each))).state
    return state


def test_the_higher_card_wins_the_lower_bid():
    assert GAME.outcome(bid(dealt("As", "9s", "5s"), 3, 2, 1)).points == (3, -1, -2)


def test_a_bid_is_made_once_and_the_hand_waits_for_everybody():
    state = bid(dealt("As", "9s"), 3)
    assert GAME.outcome(state) is None
    with pytest.raises(Illegal):
        bid(state, 1)


@pytest.mark.parametrize(("weaker", "stronger"), list(pairwise(BUILT_IN)))
def test_each_level_beats_the_one_below_over_every_deal(weaker, stronger):
    def points(state):
        choices = GAME.turn(state).prompts[0].choices
        actions = [
            BOTS.at(level)(GAME.view(state, seat), seat, choices)
            for seat, level in enumerate([stronger, weaker])
        ]
        return GAME.outcome(bid(state, *(action["bid"] for action in actions))).points[0]

    assert sum(points(dealt(*cards)) for cards in permutations(DECK, 2)) > 0
