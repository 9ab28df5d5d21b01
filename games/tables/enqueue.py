"""The tables' own tasks, as their senders see them."""

from bowang.core.jobs import queues
from bowang.core.jobs.queues import Queue
from games.tables.engine.deadlines import Duty


def queue_of(duty: Duty) -> Queue:
    return Queue.BOTS if duty is Duty.BOT else Queue.TABLES


def tend_soon(table_id: str, queue: Queue) -> None:
    queues.send("tables.tend", queue, table_id, queue.value)


def settle_soon(*hand_ids: str) -> None:
    if hand_ids:
        queues.send("tables.settle", Queue.TABLES, *hand_ids)
