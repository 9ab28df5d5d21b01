"""A steady player, who goes by its own cards and the price, and never asks what a rival holds."""

from games.bots.betting.holdem.chart import PLACES
from games.bots.betting.holdem.masks import HOLDINGS, outs, strength
from games.bots.betting.holdem.spot import Spot
from games.rules.betting.holdem.payloads import Choices, View
from games.rules.betting.holdem.state import BOARD
from games.rules.contract import Json

_YARDSTICK = HOLDINGS[::11]
_BLUFFS = 0.1


def choose(view: View, seat: int, choices: Choices) -> Json:
    spot = Spot(view, seat, choices)
    return _after_the_flop(spot) if spot.shared else _before_the_flop(spot)


def _before_the_flop(spot: Spot) -> Json:
    place, playable = PLACES[spot.hole], 0.2 + 0.3 / len(spot.rivals)
    if place < (0.035 if spot.raises else 0.45 * playable):
        return spot.raise_by(1)
    blinds = max(spot.price / spot.big_blind, 1)
    return spot.stay_if(place < max(playable / blinds**0.55, 0.05) or spot.odds < 0.15)


def _after_the_flop(spot: Spot) -> Json:
    ahead, to_come = _share_beaten(spot) ** (len(spot.rivals) ** 0.6), BOARD - len(spot.shared)
    if not spot.price:
        bluffs = spot.with_chips == spot.rivals[:1] == spot.rivals and spot.dice().random() < _BLUFFS
        return spot.raise_by(0.5) if ahead > 0.8 or bluffs else spot.stay_if(True)
    if ahead > 1 - 0.03 / max(spot.raises, 1):
        return spot.raise_by(0.8)
    # The rule of two and four: an out is worth about 2% for each card to come.
    draw = 0.022 * outs(spot.hole, spot.board) * to_come
    return spot.stay_if(ahead > 0.35 + 1.1 * spot.odds + 0.05 * spot.raises or draw > spot.odds)


def _share_beaten(spot: Spot) -> float:
    """Of all holdings, as the board stands. A tie counts half."""
    seen = spot.hole | spot.board
    own, others = strength(seen), [strength(each | spot.board) for each in _YARDSTICK if not each & seen]
    return (sum(own > other for other in others) + others.count(own) / 2) / len(others)
