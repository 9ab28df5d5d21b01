"""The periodic Celery task that finishes interrupted deletions."""

from celery import shared_task

from lobby.privacy import services as privacy


@shared_task(name="lobby.finish_deletions")
def finish_deletions() -> None:
    privacy.finish_deletions()
