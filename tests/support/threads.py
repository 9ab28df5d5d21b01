"""The hall's long-lived threads, whose work goes on after the task that asked for it is cancelled."""

import threading

from bowang.core.db import database
from games.tables.storage import writer


def finish_late_work():
    """Once every thread of a pool stands at the barrier, all that was queued before is done."""
    for pool in (writer._thread, writer._messenger, database._threads):
        barrier = threading.Barrier(pool._max_workers, timeout=60)
        for arrival in [pool.submit(barrier.wait) for _ in range(barrier.parties)]:
            arrival.result()
