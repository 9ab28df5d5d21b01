"""The order of the cards at each level. Its own rank (级牌) beats the ace, and its hearts are wild."""

from collections.abc import Iterable

from games.rules import cards
from games.rules.cards import RANKS, Card

DECK = (*cards.DECK, *cards.JOKERS) * 2
JOKERS = "BR"
RUNS = "A" + RANKS
"""In a run the level rank keeps its natural place, and the ace is low or high."""
ORDER = {level: RANKS.replace(level, "") + level + JOKERS for level in RANKS}
HEIGHT = {level: {rank: height for height, rank in enumerate(order)} for level, order in ORDER.items()}


def wild_card(level: str) -> Card:
    """逢人配."""
    return level + "h"


def in_order(held: Iterable[Card], level: str) -> tuple[Card, ...]:
    height, wild = HEIGHT[level], wild_card(level)
    return tuple(sorted(held, key=lambda card: (height[card[0]], card == wild, card)))
