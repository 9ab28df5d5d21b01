"""Run Celery in threads, for `serve` and `worker`: one worker a queue, and the periodic jobs."""

import logging
import threading
from collections.abc import Callable
from datetime import timedelta
from functools import partial
from typing import Any

from celery import signals, states
from celery.beat import ScheduleEntry, Scheduler, Service
from celery.worker import state
from django.core.cache import cache
from django.db import connection
from redis import RedisError

from bowang.celery import make_app
from bowang.core import clock
from bowang.core.jobs.queues import Queue

logger = logging.getLogger(__name__)

_STAGGER_SECONDS = 0.19


@signals.task_postrun.connect
def _hand_back_connection(state: str | None, **unused: Any) -> None:
    """Opening SQLite costs more than most tasks do, so its connection is kept unless the task failed."""
    if connection.vendor != "sqlite" or state != states.SUCCESS:
        connection.close()


class SharedScheduler(Scheduler):
    """Every worker keeps the schedule, and the first to claim a period sends its job. None is the leader."""

    def setup_schedule(self) -> None:
        """Spread over the second, as jobs that run together hold up a move for the sum of their times."""
        super().setup_schedule()
        for place, entry in enumerate(self.schedule.values()):
            entry.last_run_at = self.app.now() - timedelta(seconds=place * _STAGGER_SECONDS % 1)

    def adjust(self, n: Any, drift: float = 0) -> Any:
        """Celery's own wakes 10 ms before each job, and spins until it is due."""
        return n

    def tick(self, *args: Any, **kwargs: Any) -> Any:
        """Celery's own would wait for a clock that has been set back to catch up."""
        now = self.app.now()
        if ahead := [entry for entry in self.schedule.values() if (entry.last_run_at or now) > now]:
            for entry in ahead:
                entry.last_run_at = now
            self.populate_heap()
        return super().tick(*args, **kwargs)

    def apply_entry(self, entry: ScheduleEntry, producer: Any = None) -> None:
        schedule: Any = entry.schedule
        period = int(clock.now_ms() / 1000 // schedule.seconds)
        try:
            is_first = cache.add(f"periodic:{entry.name}:{period}", 1, 2 * schedule.seconds)
            # A cache in memory keeps what has expired, and would honour it again if the clock went back.
            cache.delete(f"periodic:{entry.name}:{period - 2}")
        except RedisError as error:
            logger.warning("%s was not sent: %r", entry.name, error)
            return
        if is_first:
            super().apply_entry(entry, producer)


class Workers:
    def __init__(self) -> None:
        self._stopping = threading.Event()
        self._threads: list[threading.Thread] = []

    def start(self) -> None:
        """Returns once every worker is taking tasks."""
        for queue in Queue:
            ready = threading.Event()
            self._threads.append(self._keep_running(queue.value, partial(self._work, queue, ready)))
            if not ready.wait(10):
                logger.warning("The %s worker has not reached its broker yet.", queue.value)
        self._keep_running("beat", self._beat)

    def stop(self) -> None:
        """Lets the running tasks finish."""
        self._stopping.set()
        setattr(state, "should_stop", 0)  # noqa: B010 - the flag that Celery's own signal handler sets
        for thread in self._threads:
            thread.join(5)

    def _keep_running(self, name: str, job: Callable[[], None]) -> threading.Thread:
        def run() -> None:
            while not self._stopping.is_set():
                try:
                    job()
                except Exception:
                    logger.exception("The %s thread failed.", name)
                if not self._stopping.wait(1):
                    logger.error("Restarting the %s thread.", name)

        thread = threading.Thread(target=run, name=name, daemon=True)
        thread.start()
        return thread

    @staticmethod
    def _work(queue: Queue, ready: threading.Event) -> None:
        # An app consumes one selection of queues, and Celery's event loop is one to a process.
        app: Any = make_app()
        app.WorkController(
            hostname=f"{queue.value}@bowang",
            queues=[queue.value],
            pool="solo",
            use_eventloop=False,
            without_gossip=True,
            without_heartbeat=True,
            without_mingle=True,
            ready_callback=lambda consumer: ready.set(),
        ).start()

    @staticmethod
    def _beat() -> None:
        Service(make_app(), scheduler_cls=SharedScheduler).start()
