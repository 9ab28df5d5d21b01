"""What the shared suite needs to know about Hold'em.

The rules themselves reveal: the board; the hands that are shown; and that a mucked hand was beaten.
"""

from dataclasses import replace

from games.rules.cards import DECK


def all_pieces(game):
    return DECK


def pieces(hand):
    held = [card for seat in hand.players for card in hand.hole(seat)]
    return [*held, *hand.board, *hand.deck[len(held) + hand.board_size :]]


def actions(prompt):
    """Weighted towards calls and small raises, so that random hands often reach the river."""
    listed = prompt.choices["actions"]
    return listed + listed[1:3] + listed[1:2] * 4


def twin(hand, viewer, rng):
    face_up = [seat for seat, player in hand.players.items() if seat == viewer or player.shown]
    seen = {*hand.board, *(card for seat in face_up for card in hand.hole(seat))}
    heap = [card for card in hand.deck if card not in seen]
    rng.shuffle(heap)
    return replace(hand, deck=tuple(card if card in seen else heap.pop() for card in hand.deck))
