"""The wallet's Celery tasks. Each is safe to run twice, even at once."""

from celery import shared_task

from wallet import grants
from wallet.recharge import daily_bills, polling


@shared_task(name="wallet.poll")
def poll() -> None:
    polling.do_what_is_due()


@shared_task(name="wallet.poll_reversals")
def poll_reversals() -> None:
    polling.look_for_reversals()
    daily_bills.do_what_is_due()


@shared_task(name="wallet.forget_addresses")
def forget_addresses() -> None:
    grants.forget_old_addresses()
