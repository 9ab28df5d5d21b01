"""The periodic Celery task that counts finished hands into statistics and ratings."""

from celery import shared_task

from lobby.ratings import standings


@shared_task(name="lobby.count_hands")
def count_hands() -> None:
    standings.count_waiting_hands()
