"""The periodic Celery tasks that push notifications, and forget old ones."""

from celery import shared_task

from lobby.push import sending


@shared_task(name="lobby.push")
def push() -> None:
    sending.send_waiting()


@shared_task(name="lobby.prune_push")
def prune_push() -> None:
    sending.prune()
