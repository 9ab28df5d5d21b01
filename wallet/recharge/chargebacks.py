"""Money that the provider took back. Beans that were already spent become a debt."""

from django.db import transaction

from bowang.core import hooks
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
        amount = min(chargeback.amount, order.price - order.returned)
        if amount <= 0 or Refund.objects.filter(number=number).exists():
            return True
        refund = refunds.record(
            order, number=number, amount=amount, status=Refund.Status.DONE, is_chargeback=True
        )
        debts = ledger.debt_account(order.user_id)
        taken = min(refund.beans, ledger.lock([MINT, debts, order.user_id])[order.user_id].free)
        legs = [Leg(order.user_id, -taken), Leg(debts, taken - refund.beans), Leg(MINT, refund.beans)]
        ledger.post(
            key=f"refund:{refund.pk}:take", cause=Cause.CHARGEBACK, legs=legs, reference=order.reference
        )
        orders.announce(order)
    return True


def debt(user_id: int) -> int:
    """An account with a debt is flagged: it cannot pay, and staff are shown it."""
    owed = Account.objects.filter(name=ledger.debt_account(user_id)).values_list("free", flat=True).first()
    return -(owed or 0)
