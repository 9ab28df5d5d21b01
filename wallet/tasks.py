"""Celery's tasks. Each is safe to run twice, even at once."""

from celery import shared_task

from wallet.recharge import polling


@shared_task(name="wallet.poll")
def poll() -> None:
    polling.do_what_is_due()
