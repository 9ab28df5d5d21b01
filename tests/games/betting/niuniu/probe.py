"""What the shared suite needs to know about Niu Niu.

The rules themselves reveal: that a seat has bid; every bid, once all are in; bets; and a hand, when shown.
"""

from dataclasses import replace

from games.rules.betting.niuniu.state import Phase
from games.rules.cards import DECK


def all_pieces(game):
    return DECK


def pieces(state):
    return [*state.stock, *(card for cards in state.cards.values() for card in cards)]


def actions(prompt):
    return prompt.choices["actions"]


def twin(state, viewer, rng):
    """Reshuffle the stock and hidden hands, and change sealed bids unless the next move would open them.

    Now and then a hidden hand is kept, so that showing it is a move in the twin too.
    """
    hidden = [
        seat for seat in state.cards if seat != viewer and seat not in state.shown and rng.random() < 0.7
    ]
    heap = [*state.stock, *(card for seat in hidden for card in state.cards[seat])]
    rng.shuffle(heap)
    cards = {seat: tuple(heap.pop() for _ in state.cards[seat]) for seat in hidden}
    bids = state.bids
    if state.phase is Phase.BID and len(state.waiting) > 1:
        bids = {seat: bid if seat == viewer else rng.randint(0, 4) for seat, bid in bids.items()}
    return replace(state, cards={**state.cards, **cards}, stock=tuple(heap), bids=bids)
