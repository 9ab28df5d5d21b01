"""What the shared suite needs to know about Pao De Kuai.

The rules themselves reveal: who has the lowest card, when that seat leads; that a seat which passes had
nothing higher, where it must beat; and all hands, at the end.
"""

from dataclasses import replace

from games.rules.climbing.common.ranks import in_order
from games.rules.climbing.paodekuai.options import DECKS
from tests.support.climbing import with_hidden_cards_swapped

TABLES = 32


def all_pieces(game):
    return sorted({*DECKS[15], *DECKS[16]})


def pieces(hand):
    unused = set(all_pieces(None)) - set(DECKS[hand.rules.cards])
    played = [laid.play.cards for laid in hand.tricks.history]
    return [card for cards in (*hand.tricks.cards, *played, hand.aside, unused) for card in cards]


def actions(prompt):
    return [*prompt.choices["actions"], *prompt.choices["hints"]]


def twin(hand, viewer, rng):
    tricks, aside = with_hidden_cards_swapped(hand.tricks, viewer, rng, in_order, hand.aside, hand.required)
    return replace(hand, tricks=tricks, aside=aside)
