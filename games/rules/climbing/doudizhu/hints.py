"""The cheapest way to make each play that a hand has, and the order in which to suggest them."""

from functools import lru_cache
from typing import NamedTuple

from games.rules.climbing.common.ranks import HEIGHT, JOKERS, ranks_of
from games.rules.climbing.doudizhu.kinds import SOFT_BOMB, Reading
from games.rules.climbing.doudizhu.patterns import Pattern, patterns


class Hint(NamedTuple):
    reading: Reading
    cards: str


@lru_cache(maxsize=1024)
def hints(hand: str, wild: str | None, last: Reading | None) -> tuple[Hint, ...]:
    """One for every reading that the hand can lead, or answer `last` with. Cheapest first, bombs last."""
    found = [
        Hint(pattern.reading, cards)
        for pattern in patterns(hand, wild)
        if (not last or pattern.reading.beats(last)) and (cards := _cheapest(pattern, hand, wild))
    ]
    if len(found) < 2:
        return tuple(found)
    in_bombs = _in_bombs(hand)

    def price(hint: Hint) -> tuple[int, ...]:
        kind, body = hint.reading
        if kind.power:
            return (kind.power, hint.reading.height)
        wilds = hint.cards.count(wild) if wild else 0
        breaks_bomb = not in_bombs.isdisjoint(hint.cards)
        splits = not kind.chain and hand.count(body[0]) > kind.copies
        return (0, wilds, breaks_bomb, splits, HEIGHT[body[0]], -len(hint.cards))

    return tuple(sorted(found, key=price))


def _in_bombs(hand: str) -> set[str]:
    fours = {rank for rank in set(hand) if hand.count(rank) == 4}
    return fours.union(JOKERS) if JOKERS in hand else fours


def _cheapest(pattern: Pattern, hand: str, wild: str | None) -> str | None:
    kind, body = pattern.reading
    plain = hand.replace(wild, "") if wild else hand
    if plain == hand and not pattern.kickers:
        return body
    most = 3 if kind is SOFT_BOMB else kind.copies
    cards = "".join(rank * min(plain.count(rank), most) for rank in set(body))
    wanted = pattern.kickers
    for kicker in _kickers(plain, kind.width) if wanted else ():
        if kicker[0] not in body and pattern.allows(cards + kicker):
            cards += kicker
            if not (wanted := wanted - 1):
                break
    missing = pattern.size - len(cards)
    if missing > len(hand) - len(plain):
        return None
    cards = ranks_of(cards + (wild or "") * missing)
    return cards if pattern.fits(cards, wild) else None


@lru_cache(maxsize=256)
def _kickers(plain: str, width: int) -> tuple[str, ...]:
    """Low, loose cards first. Half a pair comes last, as it needs a wild card."""
    in_bombs = _in_bombs(plain)

    def price(rank: str) -> tuple[int, ...]:
        count = plain.count(rank)
        return (count < width, rank in in_bombs, HEIGHT[rank] >= HEIGHT["2"], count, HEIGHT[rank])

    if width == 1:
        return tuple(sorted(plain, key=price))
    return tuple(rank * min(plain.count(rank), 2) for rank in sorted(set(plain), key=price))
