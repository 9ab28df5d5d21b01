"""The three levels of bot. Each is given only what a player in its seat is, so it cannot cheat."""

from statistics import fmean

from games.rules.cards import Card
from games.rules.contract import Json
from games.rules.sample.auction.game import BIDS, DECK, bidding, winnings
from games.rules.sample.auction.payloads import Choices, View


def easy(view: View, seat: int, choices: Choices) -> Json:
    """Bids the most on an ace, and 2 on anything else."""
    return bidding(3 if view["card"] == DECK[-1] else 2)


def normal(view: View, seat: int, choices: Choices) -> Json:
    """Bids more on a higher card."""
    assert view["card"]
    return bidding(_usual_bid(view["card"]))


def expert(view: View, seat: int, choices: Choices) -> Json:
    """Knows that a high bid is matched mostly by high cards."""
    return bidding(max(BIDS, key=lambda bid: expected_points(view, bid)))


def expected_points(view: View, bid: int) -> float:
    """Against players who bid as `normal` does."""
    assert view["card"]
    unseen = [card for card in DECK if card != view["card"]]
    against_one = fmean([winnings(view["card"], bid, card, _usual_bid(card)) for card in unseen])
    return against_one * (len(view["players"]) - 1)


def _usual_bid(card: Card) -> int:
    return BIDS[DECK.index(card) * len(BIDS) // len(DECK)]
