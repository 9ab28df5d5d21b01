"""Helpers for hands written as strings of ranks (`333444BR`), in games where suits do not count."""

from collections.abc import Iterable

from games.rules.cards import Card

RANKS = "3456789TJQKA2BR"
"""Low to high. B is the small joker and R the big one."""
CHAINABLE, SUITED, JOKERS = RANKS[:12], RANKS[:13], RANKS[13:]
HEIGHT = {rank: height for height, rank in enumerate(RANKS)}


def in_order(cards: Iterable[Card]) -> tuple[Card, ...]:
    return tuple(sorted(cards, key=lambda card: (HEIGHT[card[0]], card)))


def ranks_of(cards: Iterable[str]) -> str:
    """Of cards or of ranks, low to high."""
    return "".join(sorted([card[0] for card in cards], key=HEIGHT.__getitem__))


def holds(hand: str, part: str) -> bool:
    return all(hand.count(rank) >= part.count(rank) for rank in part)


def without(hand: str, part: str) -> str:
    for rank in part:
        hand = hand.replace(rank, "", 1)
    return hand


def pick(cards: Iterable[Card], ranks: str) -> list[Card]:
    """Cards of these ranks."""
    picked = []
    for card in cards:
        if card[0] in ranks:
            picked.append(card)
            if not (ranks := ranks.replace(card[0], "", 1)):
                break
    return picked


def picture(ranks: str) -> list[Card]:
    """Cards to draw for these ranks, in mixed suits."""
    return [rank + ("j" if rank in JOKERS else "shcd"[place % 4]) for place, rank in enumerate(ranks)]
