"""Daily figures for the opening page's charts, by the hall's time zone. A feature adds to `COUNTERS`."""

from collections.abc import Callable
from datetime import date, datetime, time, timedelta

from django.conf import settings
from django.core.cache import cache
from django.utils import timezone

from bowang.core import clock

DAYS = 30
# A transaction that began before midnight may commit after it.
_FINAL_AFTER = timedelta(minutes=10)

Day = dict[str, dict[str, int]]
"""Each figure by its name, broken down by series: `{"hands": {"xiangqi": 3}}`."""

COUNTERS: dict[str, Callable[[datetime, datetime], Day]] = {}
"""Each counts from a day's start to its end. Its name is part of its cache key."""


def window() -> list[date]:
    today = clock.today()
    return [today - timedelta(days=back) for back in reversed(range(DAYS))]


def of_days(days: list[date]) -> list[Day]:
    """A day that is over never changes, so it is counted once."""
    keys = {(day, name): f"figures:{name}:{settings.TIME_ZONE}:{day}" for day in days for name in COUNTERS}
    known: dict[str, Day] = cache.get_many(keys.values())
    found: dict[date, Day] = {day: {} for day in days}
    for (day, name), key in keys.items():
        if key not in known:
            start, end = start_of(day), start_of(day + timedelta(days=1))
            known[key] = COUNTERS[name](start, end)
            if end + _FINAL_AFTER < clock.now():
                cache.set(key, known[key], (DAYS + 1) * 86400)
        found[day] |= known[key]
    return list(found.values())


def start_of(day: date) -> datetime:
    return datetime.combine(day, time.min, timezone.get_current_timezone())
