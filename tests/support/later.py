"""Run in place of `bowang`, this is a hall whose clock goes forward by `LEAP_SECONDS` at each SIGUSR1."""

import os
import signal

import django

from bowang import cli
from bowang.core import clock

LEAP_SECONDS = 240
_HOUR_SECONDS = 3600


def _leap(*_signal):
    earlier = clock.now_ms
    clock.now_ms = lambda: earlier() + LEAP_SECONDS * 1000


if __name__ == "__main__":
    os.environ["DJANGO_SETTINGS_MODULE"] = "bowang.settings"
    django.setup()
    from bowang.core.realtime import leases
    from games.tables.scheduling import due_work

    # The hall would take a leap for an outage of its own, and give everybody the time back.
    leases.MISSED_BEAT_SECONDS = _HOUR_SECONDS
    leases._LENGTH_MS = due_work.OUTAGE_MS = _HOUR_SECONDS * 1000
    signal.signal(signal.SIGUSR1, _leap)
    cli.main()
