"""Money that the provider took back. Beans that were already spent become a debt."""

from django.db import transaction
from django.db.models import Sum

from bowang.core import clock, hooks
from wallet import ledger
from wallet.ledger import MINT, Leg
from wallet.models import Account, Cause, Order, Refund
from wallet.providers.contract import Chargeback
from wallet.recharge import orders, refunds


def take(*, channel: str, chargeback: Chargeback) -> bool:
    """False if the hall has not heard of the payment yet."""
    paid = Order.objects.filter(channel=channel, transaction=chargeback.transaction, status=Order.Status.PAID)
    if not (order := paid.first()):
        return False
    hooks.balance_needed(order.user_id)
    with transaction.atomic():
        order = paid.select_for_update().get()
        number = f"{channel}:{chargeback.id}"
        known = Refund.objects.filter(number=number).first()
        if known is None:
            _begin(order, number, chargeback)
        elif chargeback.is_undone and known.status == Refund.Status.DONE:
            _give_back(order, known)
    return True


def debt(user_id: int) -> int:
    """An account with a debt is flagged: it cannot pay, and staff are shown it."""
    owed = Account.objects.filter(name=ledger.debt_account(user_id)).values_list("free", flat=True).first()
    return -(owed or 0)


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
    amount = chargeback.amount
    if chargeback.is_running_total:
        sent = order.refunds.filter(status__in=[Refund.Status.PENDING, Refund.Status.DONE])
        amount -= sent.aggregate(all=Sum("amount", default=0))["all"]
    amount = min(amount, order.price - order.returned)
    if amount <= 0:
        return
    refund = refunds.record(
        order, number=number, amount=amount, status=Refund.Status.DONE, is_chargeback=True
    )
    debts = ledger.debt_account(order.user_id)
    taken = min(refund.beans, ledger.lock([MINT, debts, order.user_id])[order.user_id].free)
    legs = [Leg(order.user_id, -taken), Leg(debts, taken - refund.beans), Leg(MINT, refund.beans)]
    ledger.post(key=f"refund:{refund.pk}:take", cause=Cause.CHARGEBACK, legs=legs, reference=order.reference)
    orders.announce(order)


def _give_back(order: Order, refund: Refund) -> None:
    """The player's debt is cleared first."""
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
