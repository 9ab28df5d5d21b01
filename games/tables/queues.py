"""Handing work to Celery. The sweep finds whatever the broker loses."""

import logging
from enum import StrEnum

from celery import current_app
from django.db import transaction

from games.tables.deadlines import Duty

logger = logging.getLogger(__name__)


class Queue(StrEnum):
    TABLES = "tables"
    """Deals, expiries, forfeits and settlements."""
    BOTS = "bots"
    REPLAYS = "replays"

    @classmethod
    def of(cls, duty: Duty) -> "Queue":
        return cls.BOTS if duty is Duty.BOT else cls.TABLES


def tend_soon(table_id: str, queue: Queue) -> None:
    _send("tables.tend", queue, table_id, queue.value)


def settle_soon(hand_id: str) -> None:
    _send("tables.settle", Queue.TABLES, hand_id)


def _send(task: str, queue: Queue, *arguments: str) -> None:
    def send() -> None:
        try:
            current_app.send_task(task, arguments, queue=queue.value, ignore_result=True)
        except Exception as error:
            logger.warning("The broker did not take %s: %r", task, error)

    transaction.on_commit(send)
