"""Name the Celery queues and enqueue tasks. A periodic job finds whatever the broker loses."""

import logging
from enum import StrEnum

from celery import current_app
from django.db import transaction

logger = logging.getLogger(__name__)


class Queue(StrEnum):
    """Each has a worker of its own, so that none waits on another."""

    TABLES = "tables"
    """Deals, expiries, forfeits and settlements."""
    BOTS = "bots"
    """Bots' moves at the tables that no web process is playing."""
    PAYMENTS = "payments"
    """Calls to providers."""
    TOURNAMENTS = "tournaments"
    """The director: results, pairings and new tables."""
    PUSH = "push"
    """Notifications, which may wait for a push service."""
    LOW_PRIORITY = "chores"
    """Replays, ratings and pruning. Its name in Redis stays, as tasks may wait there across an upgrade."""


def send(task: str, queue: Queue, *arguments: str) -> None:
    def now() -> None:
        try:
            current_app.send_task(task, arguments, queue=queue.value, ignore_result=True)
        except Exception as error:
            logger.warning("The broker did not take %s: %r", task, error)

    transaction.on_commit(now)
