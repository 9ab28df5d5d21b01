"""Take back the beans of a payment that the provider reversed. Those already spent become a debt."""

from django.db import transaction
from django.db.models import Sum

from bowang.core import clock, hooks
from wallet import ledger
from wallet.ledger import MINT, Leg
from wallet.models import Cause, Order, Refund
from wallet.providers.contract import Chargeback
from wallet.recharge import orders, refunds


def take(*, channel: str, chargeback: Chargeback) -> bool:
    """False if it cannot be placed yet, as when the hall has not heard of the payment."""
    paid = Order.objects.filter(channel=channel, transaction=chargeback.transaction, status=Order.Status.PAID)
    if not (order := paid.first()):
        return False
    hooks.balance_needed(order.user_id)
    with transaction.atomic():
        order = paid.select_for_update().get()
        # A running total may or may not hold a refund that the hall is still waiting to hear about.
        if chargeback.is_running_total and order.refunds.filter(status=Refund.Status.PENDING).exists():
            return False
        number = f"{channel}:{chargeback.id}"
        known = Refund.objects.filter(number=number).first()
        if known is None:
            _begin(order, number, chargeback)
        elif known.status == Refund.Status.DONE and chargeback.is_undone:
            undo(order=order, refund=known)
        elif known.status == Refund.Status.DONE:
            _extend(order, known, chargeback)
    return True


def undo(*, order: Order, refund: Refund) -> None:
    """For a locked order. The player's debt is cleared first."""
    refund.status = Refund.Status.FAILED
    refund.save(update_fields=["status"])
    order.returned -= refund.amount
    order.save(update_fields=["returned"])
    debts = ledger.debt_account(order.user_id)
    cleared = min(refund.beans, -ledger.lock([MINT, debts, order.user_id])[debts].free)
    legs = [Leg(MINT, -refund.beans), Leg(debts, cleared), Leg(order.user_id, refund.beans - cleared)]
    ledger.post(
        key=f"refund:{refund.pk}:undo", cause=Cause.REFUND_FAILED, legs=legs, reference=order.reference
    )
    orders.announce(order)


def may_grow(*, channel: str, chargeback: Chargeback) -> bool:
    """A refund that is under way holds a part of the order, which is left to take if the refund fails."""
    of_order = Refund.objects.filter(order__channel=channel, order__transaction=chargeback.transaction)
    return of_order.filter(status__in=[Refund.Status.PROPOSED, Refund.Status.PENDING]).exists()


def _begin(order: Order, number: str, chargeback: Chargeback) -> None:
    if chargeback.is_undone:
        # Its end came first. The row keeps older news from taking anything.
        order.refunds.create(
            number=number,
            amount=min(chargeback.amount, order.price),
            beans=0,
            status=Refund.Status.FAILED,
            is_chargeback=True,
            created_at=clock.now(),
        )
        return
    if (amount := _untaken(order, chargeback, taken=0)) > 0:
        refund = refunds.record(
            order, number=number, amount=amount, status=Refund.Status.DONE, is_chargeback=True
        )
        _take_beans(order, refund.beans, key=f"refund:{refund.pk}:take")


def _extend(order: Order, refund: Refund, chargeback: Chargeback) -> None:
    if (amount := _untaken(order, chargeback, taken=refund.amount)) > 0:
        beans = refunds.count_as_returned(order, amount)
        refund.amount, refund.beans = refund.amount + amount, refund.beans + beans
        refund.save(update_fields=["amount", "beans"])
        _take_beans(order, beans, key=f"refund:{refund.pk}:take:{refund.amount}")


def _untaken(order: Order, chargeback: Chargeback, *, taken: int) -> int:
    if chargeback.is_running_total:
        taken = order.refunds.filter(status=Refund.Status.DONE).aggregate(all=Sum("amount", default=0))["all"]
    return min(chargeback.amount - taken, order.price - order.returned)


def _take_beans(order: Order, beans: int, *, key: str) -> None:
    debts = ledger.debt_account(order.user_id)
    taken = min(beans, ledger.lock([MINT, debts, order.user_id])[order.user_id].free)
    legs = [Leg(order.user_id, -taken), Leg(debts, taken - beans), Leg(MINT, beans)]
    ledger.post(key=key, cause=Cause.CHARGEBACK, legs=legs, reference=order.reference)
    orders.announce(order)
