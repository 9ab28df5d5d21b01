"""Celery's tasks. Each is safe to run twice, even at once."""

from celery import shared_task

from bowang.core.jobs import Queue
from games.tables import duties, filming, passes, pruning, sweep, talk


@shared_task(name="tables.tend")
def tend(table_id: str, queue: str) -> None:
    duties.tend(table_id, Queue(queue))


@shared_task(name="tables.settle")
def settle(*hand_ids: str) -> None:
    sweep.settle_all(hand_ids)


@shared_task(name="tables.film")
def film() -> None:
    filming.film_waiting()


@shared_task(name="tables.prune_talk")
def prune_talk() -> None:
    talk.prune()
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
