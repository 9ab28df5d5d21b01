"""How each level of bot decides whether to bid, rob or double."""

from math import exp

from games.bots.climbing.doudizhu.plans import burden
from games.rules.climbing.common.ranks import SUITED
from games.rules.climbing.doudizhu.payloads import View
from games.rules.contract import Json

_BIG_CARDS = {"2": 2, "B": 3, "R": 4}
_BIG_BOMB = 5
_HEAVIEST = {1: 4.0, 2: 3.2, 3: 2.4}
"""The normal level's heaviest hand for each bid."""
_LEAST_CHANCE = {1: 0.52, 2: 0.58, 3: 0.64}
"""The expert's, for each bid."""
_SLOPES = {
    (2, "bidder"): (0.9, -0.11, 0.23, 0.15, 0.11, 0.0, -1.0),
    (2, "farmer"): (-0.72, -0.39, 0.18, 1.16, -0.21, 0.0, 0.11),
    (2, "landlord"): (1.35, -0.4, 0.21, -0.08, -0.01, 0.0, -0.99),
    (3, "bidder"): (0.2, -0.2, 0.12, -0.04, 0.02, 0.0, -0.51),
    (3, "farmer"): (-0.25, -0.18, 0.08, 0.03, -0.05, 0.1, 0.14),
    (3, "landlord"): (1.13, -0.41, 0.12, -0.19, -0.14, -0.38, -0.63),
}
"""By seats and role, one for each of the `signs`. `bench.tuning.doudizhu_stakes` fits them."""


def by_big_cards(view: View, seat: int, hand: str, action: Json) -> bool:
    points = sum(_BIG_CARDS.get(rank, 0) for rank in hand) + _BIG_BOMB * _bombs(hand)
    needed = {"call": 5, "rob": 7 + 2 * _robs(view), "bid": 3 + 2 * action.get("points", 0), "double": 12}
    return bool(points >= needed[action["type"]])


def by_burden(view: View, seat: int, hand: str, action: Json) -> bool:
    load = burden(hand, view["wild"]) + 0.8 * max(_missing(view) - 3, 0) + (1 if view["wild"] else 0)
    if action["type"] == "double":
        return load < 1
    # Against a lone farmer, the lead and three more cards count for more.
    load -= 1 if len(view["players"]) == 2 else 0
    if action["type"] == "rob":
        return load <= _HEAVIEST[2] - 0.7 * _robs(view)
    return load <= _HEAVIEST[action.get("points", 1)]


def by_chance(view: View, seat: int, hand: str, action: Json) -> bool:
    return margin(view, seat, hand, action) > 0


def margin(view: View, seat: int, hand: str, action: Json) -> float:
    """By how much the chance of winning passes what a raise needs."""
    needed = 0.55 if action["type"] == "double" else _LEAST_CHANCE[action.get("points", 1)]
    return chance(view, seat, hand) - needed


def chance(view: View, seat: int, hand: str) -> float:
    """Of winning: while the bidding lasts, as the landlord."""
    slopes = _SLOPES[len(view["players"]), role(view, seat)]
    return 1 / (
        1 + exp(-sum(slope * sign for slope, sign in zip(slopes, signs(view, seat, hand), strict=True)))
    )


def role(view: View, seat: int) -> str:
    return "bidder" if view["landlord"] is None else "landlord" if view["landlord"] == seat else "farmer"


def signs(view: View, seat: int, hand: str) -> tuple[float, ...]:
    wild = view["wild"]
    claims = sum(bid["word"] in ("call", "rob", "bid") for bid in view["bids"] if bid["seat"] != seat)
    big = sum(_BIG_CARDS.get(rank, 0) for rank in hand)
    unseen_wilds = view["unseen"][wild] if wild else 0
    return (1, burden(hand, wild), big, _bombs(hand), _missing(view), unseen_wilds, claims)


def _bombs(hand: str) -> int:
    return sum(rank * 4 in hand for rank in SUITED)


def _missing(view: View) -> int:
    """A rank that is missing from the hand may be somebody's bomb. A usual hand lacks two or three."""
    return sum(count == 4 for count in view["unseen"].values())


def _robs(view: View) -> int:
    return sum(bid["word"] == "rob" for bid in view["bids"])
