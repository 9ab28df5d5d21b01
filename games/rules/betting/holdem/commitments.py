"""Commit to the shuffle without showing it: a salted hash for each position in the deck."""

import hashlib

from games.rules.betting.holdem.payloads import Opening
from games.rules.betting.holdem.state import HoldemState
from games.rules.cards import DECK, Card
from games.rules.chance import Chance


def salts(chance: Chance) -> tuple[str, ...]:
    return tuple(chance.secret(f"salt/{position}") for position in range(len(DECK)))


def seal(salt: str, card: Card) -> str:
    return hashlib.sha256(f"{salt}:{card}".encode()).hexdigest()


def publish(hand: HoldemState) -> list[str]:
    return [seal(salt, card) for salt, card in zip(hand.salts, hand.deck, strict=True)]


def opening(hand: HoldemState, position: int) -> Opening:
    return {"position": position, "card": hand.deck[position], "salt": hand.salts[position]}
