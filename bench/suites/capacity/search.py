"""Find the highest load at which a hall is still on time, by adding people in steps."""

import math
from collections.abc import Awaitable, Callable, Sequence
from typing import NamedTuple

LATE_MS = 250
_BUSY_CORES = 0.85
"""One Python process is full at about this, so the steps are long until it is near."""
_LONGEST_STEP = 3


class Window(NamedTuple):
    """What was measured at one load."""

    people: int
    moves_a_second: float
    p99_ms: float
    hall_cores: float
    driver_cores: float

    @property
    def is_on_time(self) -> bool:
        return self.p99_ms < LATE_MS and self.moves_a_second > 0


class Found(NamedTuple):
    best: Window | None
    """None if the hall was late at the first load."""
    late: Window | None
    """None if the time ran out first, so that `best` is only a lower bound."""


def percentile(values: Sequence[float], rank: int) -> float:
    """By nearest rank. With nothing to measure, nothing was on time."""
    return sorted(values)[math.ceil(len(values) * rank / 100) - 1] if values else math.inf


async def highest_load(
    measure: Callable[[int], Awaitable[Window]], *, first: int, step: float, has_time: Callable[[], bool]
) -> Found:
    """People cannot leave without fleeing, so the load only rises. One stall is forgiven at each load."""
    people, best = first, None
    while True:
        window = await measure(people)
        if not window.is_on_time:
            window = await measure(people)
        if not window.is_on_time:
            return Found(best, window)
        # More people need not make more moves: experts may be stood in for.
        best = max(best or window, window, key=lambda each: each.moves_a_second)
        if not has_time():
            return Found(best, None)
        room = _BUSY_CORES / max(window.hall_cores, 0.01)
        # Half way there, since a hall can be late before it is busy.
        people = math.ceil(people * min(max((1 + room) / 2, step), _LONGEST_STEP))
