"""Ask whether players have reached a limit that they set themselves. Past it, nothing tempts them to play."""

from collections.abc import Callable, Collection
from datetime import datetime

from bowang.core import clock

Moment = tuple[int, datetime]
"""A player, and a time."""

LIMITS: list[Callable[[Collection[Moment]], set[Moment]]] = []
"""The feature that keeps a limit adds a function, which picks the moments that are past it."""


def among(moments: Collection[Moment]) -> set[Moment]:
    return {moment for limit in LIMITS for moment in limit(moments)}


def is_due(user_id: int) -> bool:
    return bool(among([(user_id, clock.now())]))
