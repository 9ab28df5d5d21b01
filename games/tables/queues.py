"""The tables' own tasks, as their senders see them."""

from bowang.core import jobs
from bowang.core.jobs import Queue
from games.tables.deadlines import Duty


def queue_of(duty: Duty) -> Queue:
    return Queue.BOTS if duty is Duty.BOT else Queue.TABLES


def tend_soon(table_id: str, queue: Queue) -> None:
    jobs.send("tables.tend", queue, table_id, queue.value)


def settle_soon(*hand_ids: str) -> None:
    if hand_ids:
        jobs.send("tables.settle", Queue.TABLES, *hand_ids)
