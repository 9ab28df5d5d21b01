"""Enqueue the Celery tasks for tables: expiries, bot moves and settlements."""

from bowang.core.jobs import queues
from bowang.core.jobs.queues import Queue
from games.tables.engine.due import Work


def queue_of(work: Work) -> Queue:
    return Queue.BOTS if work is Work.BOT else Queue.TABLES


def tend_soon(table_id: str, queue: Queue) -> None:
    queues.send("tables.tend", queue, table_id, queue.value)


def settle_soon(*hand_ids: str) -> None:
    if hand_ids:
        queues.send("tables.settle", Queue.TABLES, *hand_ids)
