"""The hands that a fifth card can make and their expected value, for the bots and the coach."""

from collections.abc import Sequence
from functools import cache
from itertools import cycle

from games.rules.betting.niuniu.hands import SUITS, read
from games.rules.betting.niuniu.kinds import KINDS
from games.rules.betting.niuniu.payloads import View
from games.rules.cards import DECK, Card


def fifths(four: Sequence[Card], *, specials: bool) -> dict[Card, int]:
    """For each of the 48 unseen cards, the place in `KINDS` of the hand that it makes."""
    ranks = [card[0] for card in four]
    return {card: _place("".join(sorted([*ranks, card[0]])), specials) for card in DECK if card not in four}


def own_cards(view: View, seat: int) -> list[Card]:
    player = view["players"][seat]
    assert player
    return [card for card in player["cards"] if card]


def bankers_bid(view: View) -> int:
    """0 if the banker passed, or there is none yet."""
    banker = None if view["banker"] is None else view["players"][view["banker"]]
    return (banker["bid"] or 0) if banker else 0


def own_fifths(view: View, seat: int) -> dict[Card, int]:
    return fifths(own_cards(view, seat), specials=view["specials"])


def worths(ways: Sequence[float]) -> list[float]:
    """What each kind wins on average from a rival who holds each so often. Against its own it breaks even."""
    paid = [kind.multiplier * count for kind, count in zip(KINDS, ways, strict=True)]
    return [
        (kind.multiplier * sum(ways[:place]) - sum(paid[place + 1 :])) / sum(ways)
        for place, kind in enumerate(KINDS)
    ]


@cache
def _place(ranks: str, specials: bool) -> int:
    return KINDS.index(read(map(str.__add__, ranks, cycle(SUITS)), specials=specials).kind)
