"""Reading five cards: their kind, their split into three and two, and how they compare."""

from collections.abc import Iterable, Sequence
from itertools import combinations
from typing import NamedTuple

from games.rules.betting.niuniu.kinds import BOMB, BULLS, FIVE_FACES, FIVE_SMALL, KINDS, Kind
from games.rules.cards import Card

# Both from low to high.
RANKS = "A23456789TJQK"
SUITS = "dchs"


class Reading(NamedTuple):
    kind: Kind
    groups: tuple[tuple[Card, ...], ...]
    """As the cards are laid out: three and two for a bull, four and one for a bomb, else all five."""
    decider: Card
    """The card that parts equal kinds."""

    @property
    def strength(self) -> tuple[int, int, int]:
        """Two hands from one deck never tie."""
        return (KINDS.index(self.kind), *_height(self.decider))


def read(cards: Iterable[Card], *, specials: bool = True) -> Reading:
    hand = tuple(sorted(cards, key=_height, reverse=True))
    return (specials and _as_special(hand)) or _as_bull(hand)


def _as_special(hand: Sequence[Card]) -> Reading | None:
    if all(_value(card) < 5 for card in hand) and _total(hand) <= 10:
        return Reading(FIVE_SMALL, (tuple(hand),), hand[0])
    # In a sorted hand, the middle card is one of any four alike.
    alike = tuple(card for card in hand if card[0] == hand[2][0])
    if len(alike) == 4:
        return Reading(BOMB, (alike, _rest(hand, alike)), alike[0])
    if all(card[0] in "JQK" for card in hand):
        return Reading(FIVE_FACES, (tuple(hand),), hand[0])
    return None


def _as_bull(hand: Sequence[Card]) -> Reading:
    # Every split gives the same bull, which is the last digit of the whole hand's total.
    for three in combinations(hand, 3):
        if _total(three) % 10 == 0:
            two = _rest(hand, three)
            return Reading(BULLS[_total(two) % 10 or 10], (three, two), hand[0])
    return Reading(BULLS[0], (tuple(hand),), hand[0])


def _height(card: Card) -> tuple[int, int]:
    return RANKS.index(card[0]), SUITS.index(card[1])


def _value(card: Card) -> int:
    return min(RANKS.index(card[0]) + 1, 10)


def _total(cards: Iterable[Card]) -> int:
    return sum(map(_value, cards))


def _rest(hand: Sequence[Card], taken: Sequence[Card]) -> tuple[Card, ...]:
    return tuple(card for card in hand if card not in taken)
