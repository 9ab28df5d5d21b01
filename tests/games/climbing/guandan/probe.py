"""What the shared suite needs to know about Guandan.

The rules themselves reveal: tribute and the cards returned; that those who are let off tribute hold both big
jokers; a count of ten or fewer; and all hands, at the end.
"""

from dataclasses import replace
from functools import partial

from games.rules.climbing.guandan.ranks import DECK, in_order
from tests.support.climbing import with_hidden_cards_swapped

TABLES = 6
MISHAPS = 0.01


def all_pieces(game):
    return DECK


def pieces(hand):
    on_the_table = [each.card for each in hand.tributes if each.card and each.receiver is None]
    played = [laid.play.cards for laid in hand.tricks.history]
    return [card for cards in (*hand.tricks.cards, *played, on_the_table) for card in cards]


def actions(prompt):
    return [*prompt.choices["actions"], *prompt.choices.get("hints", ())]


def twin(hand, viewer, rng):
    tricks, _aside = with_hidden_cards_swapped(hand.tricks, viewer, rng, partial(in_order, level=hand.level))
    return replace(hand, tricks=tricks)
