"""Celery's tasks. Each is safe to run twice, even at once."""

from celery import shared_task

from lobby import own_data, standings


@shared_task(name="lobby.count_hands")
def count_hands() -> None:
    standings.count_waiting_hands()


@shared_task(name="lobby.finish_deletions")
def finish_deletions() -> None:
    own_data.finish_deletions()
