"""Offline transfers, for which staff stand in for the provider."""

from django.db import transaction

from accounts.models import User
from bowang.core import journal
from wallet import four_eyes
from wallet.models import Order
from wallet.providers.contract import Payment
from wallet.providers.offline import Offline
from wallet.recharge import orders

Status = Order.Status


def can_approve(order: Order) -> bool:
    """Money that arrives late is honoured, but a rejection is final."""
    return order.channel == Offline.id and order.status in (Status.PENDING, Status.EXPIRED, Status.CANCELLED)


def can_reject(order: Order) -> bool:
    return order.channel == Offline.id and order.status == Status.PENDING


@transaction.atomic
def approve(*, staff: User, order: Order) -> None:
    four_eyes.refuse_own(staff, order)
    locked = orders.lock(order.channel, order.number)
    payment = Payment(order.number, order.number, order.merchant, order.price, order.currency)
    if not (locked and can_approve(locked) and orders.credit(channel=order.channel, payment=payment)):
        raise four_eyes.already_decided()
    journal.record(staff, "order.approve", order, player=order.user_id, amount=order.price)


@transaction.atomic
def reject(*, staff: User, order: Order, reason: str) -> None:
    if not (can_reject(order) and orders.close(order=order, status=Status.FAILED, note=reason)):
        raise four_eyes.already_decided()
    journal.record(staff, "order.reject", order, player=order.user_id, reason=reason)
