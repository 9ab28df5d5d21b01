"""What the shared suite needs to know about the test game. Its rules reveal only the points."""

from dataclasses import replace


def all_pieces(game):
    return []


def pieces(state):
    return []


def actions(prompt):
    return prompt.choices["actions"]


def twin(state, viewer, rng):
    cards = {seat: card if seat == viewer else rng.randrange(10) for seat, card in state.cards.items()}
    bids = {seat: bid if seat == viewer else rng.randint(1, 3) for seat, bid in state.bids.items()}
    return replace(state, cards=cards, bids=bids)
