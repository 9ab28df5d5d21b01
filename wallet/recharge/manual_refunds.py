"""Refunds that staff pay back by hand. Each is pending until they say that the money is sent."""

from django.db import transaction
from django.db.models import QuerySet

from accounts.models import User
from bowang.core import journal
from wallet import second_person
from wallet.models import Refund
from wallet.providers.registry import PROVIDERS
from wallet.recharge import orders, refunds


def owed() -> QuerySet[Refund]:
    return Refund.objects.filter(status=Refund.Status.PENDING, order__channel__in=_by_hand())


def is_owed(refund: Refund) -> bool:
    return refund.status == Refund.Status.PENDING and refund.order.channel in _by_hand()


@transaction.atomic
def conclude(*, staff: User, refund: Refund, is_paid: bool) -> None:
    """One that is not paid gives the player their beans back."""
    order = refund.order
    second_person.refuse_own(staff, order)
    orders.lock(order.channel, order.number)
    refund.refresh_from_db()
    if not is_owed(refund):
        raise second_person.already_decided()
    refunds.conclude(channel=order.channel, number=refund.number, state="done" if is_paid else "failed")
    action = "refund.paid" if is_paid else "refund.decline"
    journal.record(staff, action, order, player=order.user_id, amount=refund.amount)


def _by_hand() -> list[str]:
    return [channel for channel, provider in PROVIDERS.items() if not provider.is_remote]
