"""The hall's one clock. Tests replace `now_ms`."""

import time
from datetime import UTC, date, datetime

from django.utils import timezone

BEIJING = timezone.get_fixed_timezone(8 * 60)
"""What Alipay and WeChat Pay go by, wherever the hall is."""
SKEW_MS = 2000
"""How far nodes' clocks may differ. A stored time that is further ahead means that a clock was set back."""


def now_ms() -> int:
    return time.time_ns() // 1_000_000


def now() -> datetime:
    return datetime.fromtimestamp(now_ms() / 1000, UTC)


def today() -> date:
    """In the hall's time zone."""
    return timezone.localdate(now())


def start_of_today() -> datetime:
    return timezone.localtime(now()).replace(hour=0, minute=0, second=0, microsecond=0)


def shown(moment: datetime) -> str:
    """To the minute, in the hall's time zone."""
    return f"{timezone.localtime(moment):%Y-%m-%d %H:%M}"
