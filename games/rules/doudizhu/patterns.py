"""The one check of what makes a play.

A hand has a pattern for each reading that it might make, and cards are a play when they fit one. A hand
with wild cards can hold many thousands of plays but only a few hundred patterns, so these are what a
client is sent.
"""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from games.rules.doudizhu.kinds import BOMB, KINDS, ROCKET, SINGLE, SOFT_BOMB, WILD_BOMB, Kind, Reading
from games.rules.doudizhu.ranks import CHAINABLE, HEIGHT, JOKERS, RANKS, SUITED, holds

LONGEST_PLAY = 20


class Pattern(NamedTuple):
    reading: Reading
    kickers: int
    size: int
    barred: tuple[str, ...]
    """What the cards must not contain."""

    def allows(self, cards: str) -> bool:
        return not any(holds(cards, part) for part in self.barred)

    def fits(self, cards: str, wild: str | None) -> bool:
        """Whatever the body has no place for must be a kicker. Wild cards fill the places that are left."""
        if len(cards) != self.size or not self.allows(cards):
            return False
        kind, body = self.reading
        spare = (cards.count(rank) - body.count(rank) for rank in set(cards) if rank != wild)
        return sum(-(-count // kind.width) for count in spare if count > 0) <= self.kickers


def readings(cards: str, wild: str | None = None) -> list[Reading]:
    """Without wild cards there is at most one."""
    return [pattern.reading for pattern in patterns(cards, wild) if pattern.fits(cards, wild)]


@lru_cache(maxsize=2048)
def patterns(hand: str, wild: str | None) -> tuple[Pattern, ...]:
    counts = {rank: hand.count(rank) for rank in RANKS}
    wilds = counts.pop(wild) if wild else 0
    longest = min(len(hand), LONGEST_PLAY)
    found = []
    for kind in KINDS:
        if kind.copies * (kind.chain or 1) > longest:
            continue
        for body in _bodies(kind, counts, wild, wilds):
            kickers = kind.kickers * len(body) // kind.copies
            size = len(body) + kickers * kind.width
            if size <= longest:
                barred = _barred_kickers(kind, body, kickers, counts) if kickers else []
                if wild and wilds:
                    barred += [part for part in _barred_wilds(kind, body, size, wild) if holds(hand, part)]
                found.append(Pattern(Reading(kind, body), kickers, size, tuple(barred)))
    return tuple(found)


def _bodies(kind: Kind, counts: dict[str, int], wild: str | None, wilds: int) -> Iterator[str]:
    """`counts` leaves out the wild rank."""
    if kind is ROCKET:
        yield from [JOKERS] if all(counts[joker] for joker in JOKERS) else []
    elif kind is WILD_BOMB:
        yield from [wild * 4] if wild and wilds == 4 else []
    elif kind is BOMB:
        yield from (rank * 4 for rank, count in counts.items() if count == 4)
    elif kind is SOFT_BOMB:
        yield from (rank * 4 for rank in SUITED if wilds and counts.get(rank) and counts[rank] + wilds >= 4)
    elif kind is SINGLE:
        yield from (rank for rank in RANKS if counts.get(rank, wilds))
    elif kind.chain:
        yield from _chains(kind, counts, wilds)
    else:
        yield from (rank * kind.copies for rank in SUITED if counts.get(rank, 0) + wilds >= kind.copies)


def _chains(kind: Kind, counts: dict[str, int], wilds: int) -> Iterator[str]:
    gaps = [max(kind.copies - counts.get(rank, 0), 0) for rank in CHAINABLE]
    for start in range(len(CHAINABLE) - kind.chain + 1):
        missing = 0
        for end in range(start, len(CHAINABLE)):
            missing += gaps[end]
            if missing > wilds:
                break
            if end - start + 1 >= kind.chain:
                yield "".join(rank * kind.copies for rank in CHAINABLE[start : end + 1])


def _barred_kickers(kind: Kind, body: str, kickers: int, counts: dict[str, int]) -> list[str]:
    """Only what the hand holds, which keeps frames small."""
    room = kickers * kind.width
    barred = []
    for rank, count in counts.items():
        if rank in body:
            # A kicker never has a rank of the body.
            most = kind.copies
        elif kind.width == 2:
            # Pairs are of different ranks, and jokers are never a pair.
            most = 0 if rank in JOKERS else 2
        else:
            # Kickers hide no bomb, nor a triple that would make the plane longer.
            adjoins = rank in CHAINABLE and HEIGHT[rank] in (HEIGHT[body[0]] - 1, HEIGHT[body[-1]] + 1)
            most = 2 if adjoins else 3
        if count > most and (rank in body or room > most):
            barred.append(rank * (most + 1))
    if kind.width == 1 and kickers > 1 and all(counts[joker] for joker in JOKERS):
        barred.append(JOKERS)
    return barred


def _barred_wilds(kind: Kind, body: str, size: int, wild: str) -> list[str]:
    if kind in (BOMB, ROCKET):
        return [wild]
    if kind is SOFT_BOMB:
        return [body, wild * 4]
    # Wild cards that are played by themselves keep their rank.
    return [] if body == wild * size else [wild * size]
