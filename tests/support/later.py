"""Run in place of `bowang`, this is a hall whose clock goes forward by `LEAP_SECONDS` at each SIGUSR1.

The environment may give `CLOCK_STARTS_AT`, a time in ISO 8601, and another `LEAP_SECONDS`.
"""

import os
import signal
from datetime import datetime

import django

from bowang import cli
from bowang.core import clock

LEAP_SECONDS = int(os.environ.get("LEAP_SECONDS", "240"))
_HOUR_SECONDS = 3600


def _move_clock(ms):
    earlier = clock.now_ms
    clock.now_ms = lambda: earlier() + ms


if __name__ == "__main__":
    os.environ["DJANGO_SETTINGS_MODULE"] = "bowang.settings"
    django.setup()
    from bowang.core.realtime import leases
    from games.tables.scheduling import due_work

    # The hall would take a leap for an outage of its own, and give everybody the time back.
    leases.MISSED_BEAT_SECONDS = _HOUR_SECONDS
    leases._LENGTH_MS = due_work.OUTAGE_MS = _HOUR_SECONDS * 1000
    if start := os.environ.get("CLOCK_STARTS_AT"):
        _move_clock(int(datetime.fromisoformat(start).timestamp() * 1000) - clock.now_ms())
    signal.signal(signal.SIGUSR1, lambda *_signal: _move_clock(LEAP_SECONDS * 1000))
    cli.main()
