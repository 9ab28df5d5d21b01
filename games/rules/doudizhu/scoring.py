"""The multiplier, and what each farmer wins or pays."""

from collections import Counter
from math import prod

from games.rules.contract import Outcome
from games.rules.doudizhu.kinds import SOFT_BOMB, Kind
from games.rules.doudizhu.state import Hand, Phase


def bomb_factor(kind: Kind, *, wild: bool) -> int:
    return 4 if wild and kind != SOFT_BOMB else 2


def shared_parts(hand: Hand) -> dict[str, int]:
    """The factors that count for everybody, so far. Those of 1 are left out."""
    bombs = Counter(play.reading.kind for play in hand.plays if play.reading.kind.power)
    parts = {"bid": hand.bidding.points, "robs": 2**hand.bidding.robs, "shown": 2 if hand.shown else 1}
    parts |= {kind.id: bomb_factor(kind, wild=bool(hand.wild)) ** count for kind, count in bombs.items()}
    if hand.phase is Phase.OVER:
        by_landlord = sum(play.seat == hand.landlord for play in hand.plays)
        if by_landlord == len(hand.plays):
            parts["spring"] = 2
        elif by_landlord == 1:
            parts["anti_spring"] = 2
    return {name: factor for name, factor in parts.items() if factor > 1}


def parts(hand: Hand, seat: int | None) -> dict[str, int]:
    """The factors whose product is what this seat stands to win or lose. Doubling counts per pair."""
    found = shared_parts(hand)
    if hand.landlord is None or None in hand.doubles:
        return found
    factors = [2 if doubled else 1 for doubled in hand.doubles]
    found["landlord_double"] = factors[hand.landlord]
    if seat == hand.landlord and hand.seats > 2:
        found["farmers"] = sum(factors) - factors[hand.landlord]
    elif seat is not None:
        found["farmer_double"] = factors[1 - seat if seat == hand.landlord else seat]
    return {name: factor for name, factor in found.items() if factor > 1}


def outcome(hand: Hand) -> Outcome:
    landlord_won = hand.plays[-1].seat == hand.landlord
    points = tuple(
        prod(parts(hand, seat).values()) * (1 if (seat == hand.landlord) == landlord_won else -1)
        for seat in range(hand.seats)
    )
    shared = shared_parts(hand)
    details = {
        "landlord": hand.landlord,
        "winner": "landlord" if landlord_won else "farmers",
        "parts": [[name, factor] for name, factor in shared.items()],
        "multiplier": prod(shared.values()),
        "doubles": list(hand.doubles),
    }
    return Outcome(points, details, hub=hand.landlord)
