"""What a hand was worth to a side, and the mean of that over many deals."""

import math
from collections.abc import Sequence
from statistics import fmean, stdev

from games.arena import intervals
from games.rules.contract import Json, Outcome

Side = tuple[int, ...]
"""The seats that one bot holds."""


def points(outcome: Outcome, side: Side) -> float:
    return sum(outcome.points[seat] for seat in side) / len(side)


def wins(outcome: Outcome, side: Side) -> float:
    return share(points(outcome, side))


def share(won: float) -> float:
    """A draw is half a win."""
    return 0.5 if won == 0 else float(won > 0)


def summary(samples: Sequence[float], *, are_shares: bool) -> Json:
    """Each sample is one deal from every side, because the hands of one deal are not independent."""
    mean, deals = fmean(samples), len(samples)
    if are_shares:
        interval = intervals.of_share(mean, deals)
    else:
        interval = intervals.of_mean(mean, stdev(samples) / math.sqrt(deals), deals)
    return {"mean": round(mean, 4), "interval": [round(end, 4) for end in interval]}
