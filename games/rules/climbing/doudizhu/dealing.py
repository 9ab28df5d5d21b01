"""Getting the deck into the players' hands. docs/reference/games/doudizhu.md gives each step."""

from collections.abc import Sequence
from itertools import groupby, islice
from typing import NamedTuple

from games.rules import cards
from games.rules.cards import Card
from games.rules.chance import Chance, Stream
from games.rules.climbing.common.ranks import JOKERS, in_order

DECK = in_order(cards.DECK + cards.JOKERS)
TWO_PLAYERS_LACK = "34"
SHORT_DECK = tuple(card for card in DECK if card[0] not in TWO_PLAYERS_LACK)
HAND_SIZE = 17
KITTY_SIZE = 3
_PACKETS = ((5, 6, 6), (4, 4, 4, 5))


class Dealt(NamedTuple):
    hands: tuple[tuple[Card, ...], ...]
    kitty: tuple[Card, ...]
    """The landlord's three cards (底牌)."""
    aside: tuple[Card, ...]
    """What two players leave over. Nobody sees it."""


def shuffled(deck: Sequence[Card], seats: int, chance: Chance, number: int) -> Dealt:
    return _hand_out(chance.stream(f"deck/{number}").shuffled(deck), range(seats), [HAND_SIZE])


def unshuffled(deck: Sequence[Card], seats: int, chance: Chance, number: int) -> Dealt:
    """不洗牌: like ranks mostly stay together. Dealing starts at a random seat, so none is favoured."""
    groups = [list(group) for _, group in groupby(deck, lambda card: card[0] in JOKERS or card[0])]
    stacked = [card for group in chance.stream(f"groups/{number}").shuffled(groups) for card in group]
    cut = chance.stream(f"cut/{number}").below(len(stacked))
    riffled = _riffle(stacked[cut:] + stacked[:cut], chance.stream(f"riffle/{number}"))
    draws = chance.stream(f"packets/{number}")
    first = draws.below(seats)
    packets = draws.shuffled(_PACKETS[draws.below(len(_PACKETS))])
    return _hand_out(riffled, [(first + step) % seats for step in range(seats)], packets)


def _riffle(deck: list[Card], draws: Stream) -> list[Card]:
    """The two halves fall in turn, in clumps of 4 to 11."""
    falling, waiting = deck[: len(deck) // 2], deck[len(deck) // 2 :]
    riffled: list[Card] = []
    while falling or waiting:
        clump = 4 + draws.below(8)
        riffled += falling[:clump]
        falling, waiting = waiting, falling[clump:]
    return riffled


def _hand_out(deck: list[Card], order: Sequence[int], packets: Sequence[int]) -> Dealt:
    left = iter(deck)
    hands: list[list[Card]] = [[] for _seat in order]
    for size in packets:
        for seat in order:
            hands[seat] += islice(left, size)
    return Dealt(tuple(map(in_order, hands)), in_order(islice(left, KITTY_SIZE)), tuple(left))
