"""Celery's tasks. Each is safe to run twice, even at once."""

from celery import shared_task

from lobby import standings


@shared_task(name="lobby.count_hands")
def count_hands() -> None:
    standings.count_waiting_hands()
