"""Lay out a line chart for `insights/chart.html`. Its labels are HTML, so they stay legible at any width."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import datetime

from lobby.insights.reports import Point

# The drawing's units, which the page stretches to fit.
_SIZE = 1000
_MOST_STEPS = 4


@dataclass(frozen=True)
class Chart:
    title: str
    line: str
    """An SVG `points` list."""
    end: int
    """The last point's distance from the top."""
    grid: list[tuple[int, str]]
    """From the top, each line's place and label."""
    zero: int | None
    since: datetime
    until: datetime
    first: str
    last: str
    lowest: str
    highest: str


def line_chart(
    title: str, points: Sequence[Point], write: Callable[[float], str], *, ticks: Sequence[float] = ()
) -> Chart | None:
    """The points are evenly spaced, so that an evening's play is not a spike. None if they make no line."""
    if len(points) < 2:
        return None
    values = [each.value for each in points]
    ticks = ticks or round_ticks(min(values), max(values))
    low, high = ticks[0], ticks[-1]

    def down(value: float) -> int:
        return round(_SIZE * (high - value) / (high - low))

    return Chart(
        title=title,
        line=" ".join(f"{_SIZE * n // (len(values) - 1)},{down(value)}" for n, value in enumerate(values)),
        end=down(values[-1]),
        grid=[(down(tick), write(tick)) for tick in reversed(ticks)],
        zero=down(0) if low < 0 < high else None,
        since=points[0].at,
        until=points[-1].at,
        first=write(values[0]),
        last=write(values[-1]),
        lowest=write(min(values)),
        highest=write(max(values)),
    )


def round_ticks(low: float, high: float) -> list[int]:
    """Whole numbers that span the range, in steps of 1, 2 or 5 times a power of ten."""
    least = max((high - low) / _MOST_STEPS, 1)
    power = 10 ** math.floor(math.log10(least))
    step: int = next(factor * power for factor in (1, 2, 5, 10) if factor * power >= least)
    first, last = math.floor(low / step), math.ceil(high / step)
    if first == last:
        first, last = first - 1, last + 1
    return [step * each for each in range(first, last + 1)]
