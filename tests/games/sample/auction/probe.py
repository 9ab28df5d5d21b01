"""What the shared suite needs to know about the game."""

from dataclasses import replace

from games.rules.sample.auction.game import BIDS, DECK


def all_pieces(game):
    return DECK


def pieces(state):
    return [*state.cards.values(), *state.stock]


def actions(prompt):
    return prompt.choices["actions"]


def twin(state, viewer, rng):
    """A state that differs only in what the viewer cannot see. If any frame tells, the game leaks."""
    unseen = [card for card in DECK if card != state.cards.get(viewer)]
    rng.shuffle(unseen)
    cards = {seat: card if seat == viewer else unseen.pop() for seat, card in state.cards.items()}
    bids = {seat: bid if seat == viewer else rng.choice(BIDS) for seat, bid in state.bids.items()}
    return replace(state, cards=cards, stock=tuple(unseen), bids=bids)
