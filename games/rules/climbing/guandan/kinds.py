"""The kinds of play (牌型), and what some cards count as."""

from collections.abc import Iterator, Sequence
from functools import cache

from games.rules.cards import RANKS, Card
from games.rules.climbing.common.plays import Play, Reading
from games.rules.climbing.guandan.ranks import HEIGHT, JOKERS, RUNS, wild_card
from games.rules.contract import gettext_noop as _

KINDS = {
    "single": _("Solo"),
    "pair": _("Pair"),
    "triple": _("Trio"),
    "full_house": _("Trio with two"),
    "straight": _("Chain"),
    "tube": _("Three pairs in a row"),
    "plate": _("Two trios in a row"),
    "bomb": _("Bomb"),
    "straight_flush": _("Straight flush"),
    "rocket": _("Four jokers"),
}
RUN_SHAPES = {"straight": (1, 5), "tube": (2, 3), "plate": (3, 2), "straight_flush": (1, 5)}
"""The copies of each rank, and the number of ranks."""
BOMB_ORDER = (4, 5, "straight_flush", 6, 7, 8, 9, 10, "rocket")
"""A number is so many cards of one rank."""


def _every_reading(level: str) -> Iterator[Reading]:
    power = {bomb: place for place, bomb in enumerate(BOMB_ORDER, 1)}
    for rank, height in HEIGHT[level].items():
        yield Reading("single", rank, height)
        yield Reading("pair", rank * 2, height)
        if rank in RANKS:
            yield Reading("triple", rank * 3, height)
            yield Reading("full_house", rank * 3, height)
            yield from (Reading("bomb", rank * size, height, power[size]) for size in range(4, 11))
    for kind, (copies, length) in RUN_SHAPES.items():
        for start in range(len(RUNS) - length + 1):
            body = "".join(rank * copies for rank in RUNS[start : start + length])
            yield Reading(kind, body, start, power.get(kind, 0))
    yield Reading("rocket", "BBRR", 0, power["rocket"])


@cache
def catalogue(level: str) -> dict[str, Reading]:
    """Every reading by its id, strongest first."""
    ranked = sorted(_every_reading(level), key=lambda each: (each.power, each.height), reverse=True)
    return {each.id: each for each in ranked}


def size_of(reading: Reading) -> int:
    return 5 if reading.kind == "full_house" else len(reading.body)


@cache
def _of_size(level: str, size: int) -> list[Reading]:
    return [each for each in catalogue(level).values() if size_of(each) == size]


def plays(cards: Sequence[Card], level: str) -> list[Play]:
    """Every way to read the cards, strongest first."""
    return [play for each in _of_size(level, len(cards)) if (play := lay_out(cards, each, level))]


def lay_out(cards: Sequence[Card], reading: Reading, level: str) -> Play | None:
    """The cards as this reading, which must be of their size. None if they do not make it."""
    wild = wild_card(level)
    plain = [card for card in cards if card != wild]
    wilds, ranks = len(cards) - len(plain), reading.body
    if not plain and ranks[0] != level:
        return None
    if reading.kind == "full_house":
        ranks += next((card[0] for card in plain if card[0] != ranks[0]), level) * 2
        if sum(card[0] == ranks[0] for card in plain) > 3:
            return None
    elif reading.kind in ("straight", "straight_flush"):
        is_flush = len({card[1] for card in plain}) == 1
        # Only a wild card can stand for another suit, and so make a flush a plain straight.
        if not is_flush if reading.power else is_flush and not wilds:
            return None
    laid = []
    for rank in ranks:
        for card in plain:
            if card[0] == rank:
                plain.remove(card)
                break
        else:
            if not wilds or rank in JOKERS:
                return None
            card, wilds = wild, wilds - 1
        laid.append(card)
    return Play(reading, tuple(laid), ranks)
