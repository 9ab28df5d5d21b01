"""A steady player, who stakes a step more for each step that its four cards promise."""

from collections.abc import Collection

from games.bots.betting.niuniu.prospects import bankers_bid, own_fifths, worths
from games.rules.betting.niuniu.kinds import KINDS
from games.rules.betting.niuniu.payloads import Choices, View
from games.rules.contract import Json

# The edge that each further step needs. A bid needs more than a bet, as it is staked against every seat.
_STEPS = {"bid": (0.2, 0.4, 0.6, 0.8), "bet": (0.0, 0.1, 0.2, 0.3)}
_WORTHS = worths([kind.ways for kind in KINDS])


def choose(view: View, seat: int, choices: Choices) -> Json:
    actions = choices["actions"]
    if len(actions) == 1:
        return actions[0]
    taken = steps(actions[0]["type"], edge(own_fifths(view, seat).values()), bankers_bid(view))
    return actions[min(taken, len(actions) - 1)]


def edge(places: Collection[int]) -> float:
    """What a hand that is as likely to be any of these kinds wins from an unknown one."""
    return sum(_WORTHS[place] for place in places) / len(places)


def steps(phase: str, own_edge: float, bid: int = 0) -> int:
    """How far to go above the lowest stake, taking a banker's bid at its word."""
    lead = own_edge - (_STEPS["bid"][bid - 1] if bid else 0)
    return sum(lead > needed for needed in _STEPS[phase])
