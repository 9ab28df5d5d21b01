"""An order's life. Notices, polling, staff and reconciliation all credit it through `credit`."""

import logging
import secrets
from collections.abc import Callable
from dataclasses import asdict
from datetime import timedelta

from django.db import transaction
from django.utils.translation import gettext as _

from accounts import deletion
from accounts.models import User
from bowang.core import clock, push, text
from bowang.core.errors import Refusal
from bowang.core.limits import Limit
from bowang.core.models import Policy
from wallet import ledger
from wallet.ledger import MINT, Leg
from wallet.models import Cause, Mismatch, Order, Pack
from wallet.providers.contract import Payment, Provider, Unreachable, Visit
from wallet.providers.offline import Offline
from wallet.recharge import safeguards

logger = logging.getLogger(__name__)

Status = Order.Status

FIRST_POLL = timedelta(seconds=5)
MOST_PENDING = 3
LONGEST_NOTE = 100
_PLACED = Limit("orders", most=30, seconds=3600)


def new_number(prefix: str) -> str:
    """It starts with letters, so that no spreadsheet takes it for a number and rounds it."""
    return f"{prefix}{clock.today():%y%m%d}{secrets.token_hex(6).upper()}"


def place(*, user: User, pack: Pack, provider: Provider, visit: Callable[[Order], Visit]) -> Order:
    """Asking again for the same thing, as a double tap does, gives the order that is waiting."""
    on_sale = pack.on_sale and pack.currency == Policy.current().currency
    if not (on_sale and provider.sells_packs and provider.is_open(pack.currency)):
        raise not_on_sale()
    now = clock.now()
    with transaction.atomic():
        deletion.hold_off(user)
        if refusal := safeguards.obstacle(user):
            raise refusal
        pending = Order.objects.filter(user=user, status=Status.PENDING, expires_at__gt=now)
        terms = {"pack": pack.name, "beans": pack.beans, "price": pack.price, "currency": pack.currency}
        # One with a reference has been paid, as far as the player knows.
        if waiting := pending.filter(channel=provider.id, payer_note="", **terms).first():
            return waiting
        if pending.count() >= MOST_PENDING:
            raise Refusal(
                "too_many_orders", _("You have too many unpaid orders. Cancel one first."), status=409
            )
        safeguards.allow(user=user, price=pack.price)
        _PLACED.spend(user.pk)
        order = Order.objects.create(
            number=new_number("BW"),
            user=user,
            channel=provider.id,
            merchant=provider.merchant,
            created_at=now,
            expires_at=now + provider.patience,
            due_at=now + (FIRST_POLL if provider.is_remote else provider.patience),
            **terms,
        )
    try:
        order.checkout = provider.start(order, visit(order))
    except Unreachable as error:
        # The player was given nothing to pay with, so there is nothing to poll.
        Order.objects.filter(pk=order.pk).update(due_at=None)
        close(order=order, status=Status.FAILED)
        logger.warning("%s could not start order %s: %s", provider.id, order, error)
        message = _("The payment service did not answer. Nothing was charged; please try again.")
        raise Refusal("provider_unreachable", message, status=503) from None
    order.save(update_fields=["checkout"])
    announce(order)
    return order


@transaction.atomic
def credit(*, channel: str, payment: Payment) -> bool:
    """True the first time. A late payment is honoured; one that is not the order's is left to staff."""
    order = lock(channel, payment.order)
    if fault := _fault(order, channel, payment):
        _tell_staff(fault, channel, payment)
        return False
    assert order
    if order.status == Status.PAID:
        return False
    order.status, order.note, order.due_at = Status.PAID, "", None
    order.transaction, order.paid_at = payment.transaction, clock.now()
    order.save(update_fields=["status", "note", "due_at", "transaction", "paid_at"])
    legs = [Leg(MINT, -order.beans), Leg(order.user_id, order.beans)]
    ledger.post(key=f"{order.reference}:credit", cause=Cause.RECHARGE, legs=legs, reference=order.reference)
    # Deleting locks the same account, so this is current. The beans wait there for a refund to take them.
    if deletion.has_happened(order.user_id):
        _tell_staff(Mismatch.Kind.DELETED, channel, payment)
    announce(order)
    return True


def close(*, order: Order, status: Status, note: str = "") -> bool:
    """End the wait for payment. False if it had ended already."""
    closed = Order.objects.filter(pk=order.pk, status=Status.PENDING).update(status=status, note=note)
    order.refresh_from_db()
    if closed:
        announce(order)
    return bool(closed)


def cancel(*, order: Order) -> None:
    abandon(order)
    if order.status == Status.PAID:
        raise Refusal("already_paid", _("That order has been paid."), status=409)


def abandon(order: Order) -> None:
    """The next poll closes it at the provider, or finds that it was paid after all."""
    if close(order=order, status=Status.CANCELLED):
        Order.objects.filter(pk=order.pk, due_at__isnull=False).update(due_at=clock.now())


def annotate(*, order: Order, note: str) -> None:
    """The payer's own reference, by which staff find an offline transfer."""
    if len(note) > LONGEST_NOTE or len(note := text.one_line(note)) > LONGEST_NOTE:
        raise Refusal("too_long", _("A reference has at most %(most)d characters.") % {"most": LONGEST_NOTE})
    if not Order.objects.filter(pk=order.pk, channel=Offline.id, status=Status.PENDING).update(
        payer_note=note
    ):
        raise Refusal("not_pending", _("That order is not waiting for a transfer."), status=409)
    order.payer_note = note


def lock(channel: str, number: str) -> Order | None:
    """Until the transaction ends, and before any account."""
    return Order.objects.select_for_update().filter(channel=channel, number=number).first()


def announce(order: Order) -> None:
    push.notify(order.user_id, {"type": "order", "number": order.number, "status": order.status})
    push.nudge(order.user_id)


def not_on_sale() -> Refusal:
    return Refusal("not_on_sale", _("That pack cannot be bought this way."), status=409)


def _tell_staff(kind: Mismatch.Kind, channel: str, payment: Payment) -> None:
    Mismatch.objects.get_or_create(
        channel=channel,
        kind=kind,
        order_number=payment.order,
        transaction=payment.transaction,
        defaults={"theirs": asdict(payment), "found_at": clock.now()},
    )


def _fault(order: Order | None, channel: str, payment: Payment) -> Mismatch.Kind | None:
    if order is None:
        return Mismatch.Kind.MISSING_HERE
    if payment.merchant != order.merchant:
        return Mismatch.Kind.MERCHANT
    if (payment.amount, payment.currency) != (order.price, order.currency):
        return Mismatch.Kind.AMOUNT
    spent = Order.objects.filter(channel=channel, transaction=payment.transaction).exclude(pk=order.pk)
    if order.transaction not in ("", payment.transaction) or spent.exists():
        return Mismatch.Kind.TWICE
    return None
