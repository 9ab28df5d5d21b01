from celery import shared_task

from wallet import grants


@shared_task(name="wallet.forget_addresses")
def forget_addresses() -> None:
    grants.forget_old_addresses()
