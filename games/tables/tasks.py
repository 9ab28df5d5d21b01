"""The tables' Celery tasks. Each is safe to run twice, even at once."""

from celery import shared_task

from bowang.core.jobs.queues import Queue
from games.tables import passes
from games.tables.live import chat
from games.tables.replays import replay_builder
from games.tables.scheduling import due_work, sweep
from games.tables.storage import pruning


@shared_task(name="tables.tend")
def tend(table_id: str, queue: str) -> None:
    due_work.tend(table_id, Queue(queue))


@shared_task(name="tables.settle")
def settle(*hand_ids: str) -> None:
    sweep.settle_all(hand_ids)


@shared_task(name="tables.film")
def build_replays() -> None:
    replay_builder.build_waiting()


@shared_task(name="tables.prune_talk")
def prune_talk() -> None:
    chat.prune()
    passes.prune()


@shared_task(name="tables.sweep")
def sweep_all() -> None:
    sweep.recover_from_clock_set_back()
    sweep.recover_from_lost_nodes()
    sweep.hand_out_overdue_work()
    sweep.reopen_after_maintenance()


@shared_task(name="tables.prune_logs")
def prune_logs() -> None:
    pruning.prune()
