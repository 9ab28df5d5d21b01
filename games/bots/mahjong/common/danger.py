"""Estimate how near the opponents are to winning, and on which tiles, for the expert bot."""

import math
from functools import cache

from games.bots.mahjong.common.sight import Sight
from games.rules.mahjong.common.counts import KIND_OF, ONE
from games.rules.mahjong.common.payloads import PlayerView
from games.rules.mahjong.common.tiles import run_from, within

_TURNS_A_MELD = 1.2
"""A meld says as much of a hand's progress as this many turns."""
_TURNS_AHEAD = 2
_KINDS_WAITED_ON = 1.9
# How readily a hand that could wait in each way does so, beside a closed or an edge wait.
_TWO_SIDED, _PAIR, _SINGLE = 2.0, 2.0, 1.5
_JUST_PASSED = 0.3
"""What is left of a kind's danger when it has gone by within the last two rounds."""


class Danger:
    def __init__(self, sight: Sight) -> None:
        variant = sight.variant
        draws_left = sum(sight.view["wall"]) / len(sight.view["players"]) + variant.extra_draws
        losing = variant.finishing * sum(_ready(sight, each, _TURNS_AHEAD) for each in sight.opponents)
        self.ending = losing + 1 / (draws_left + 0.5)
        """How often in a turn the hand ends without this seat's winning it."""
        self.stake = variant.usual_loss * losing / self.ending
        """The points that this seat stands to lose if it never wins."""
        ready, ways = sum(_ready(sight, each, 0) for each in sight.opponents), ways_to_wait(sight)
        scale = ready * _KINDS_WAITED_ON / (sum(ways.values()) or 1)
        self.of = {one: min(scale * count, 0.9) for one, count in ways.items()}
        """The chance that somebody wins on each kind, if it is discarded now."""
        self.usual = sum(self.of[one] * copies for one, copies in sight.unseen.items()) / sight.all_unseen


def ways_to_wait(sight: Sight) -> dict[int, float]:
    """For each kind, a weighted count of the waits on it that the unseen tiles could make."""
    unseen = sight.unseen
    passed = {ONE[tile] for tile in sight.view["pool"][-2 * len(sight.view["players"]) :]}
    ways = {}
    for one, copies in unseen.items():
        count = _SINGLE * copies + _PAIR * math.comb(copies, 2)
        count += sum(weight * unseen[low] * unseen[high] for low, high, weight in chow_partners(one))
        ways[one] = count * _JUST_PASSED if one in passed else count
    return ways


@cache
def chow_partners(one: int) -> list[tuple[int, int, float]]:
    """Each two tiles that make a chow with this one, and how readily a hand waits with them."""
    tile, found = KIND_OF[one], []
    for run in map(run_from, within(2, tile)):
        if tile in run:
            low, high = (other for other in run if other != tile)
            two_sided = tile != run[1] and low[0] != "1" and high[0] != "9"
            found.append((ONE[low], ONE[high], _TWO_SIDED if two_sided else 1))
    return found


def _ready(sight: Sight, opponent: PlayerView, turns_ahead: int) -> float:
    if opponent["declared"]:
        return 1
    progress = sight.turns + turns_ahead + _TURNS_A_MELD * len(opponent["melds"])
    return 1 / (1 + math.exp(3 - 3 * progress / sight.variant.ready_by))
