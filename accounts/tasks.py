"""The accounts' periodic Celery tasks. Each is safe to run twice, even at once."""

from celery import shared_task

from accounts import records


@shared_task(name="accounts.prune_sign_ins")
def prune_sign_ins() -> None:
    records.prune_sign_ins()
