"""Place, cancel and credit orders. Notifications, polling, staff and reconciliation all call `credit`."""

import logging
import re
import secrets
from collections.abc import Callable
from dataclasses import asdict
from datetime import UTC, datetime, timedelta

from django.db import transaction
from django.db.models import QuerySet
from django.utils.translation import gettext as _

from accounts import deletion
from accounts.models import User
from bowang.core import clock, text
from bowang.core.errors import Refusal
from bowang.core.limits import Limit
from bowang.core.models import Policy
from bowang.core.realtime import push
from wallet import ledger
from wallet.ledger import MINT, Leg
from wallet.models import Cause, Mismatch, Order, Pack
from wallet.payloads import OrderFrame
from wallet.providers.contract import Declined, Payment, Provider, TooSmall, Unreachable, Visit
from wallet.providers.offline import Offline
from wallet.recharge import safeguards

logger = logging.getLogger(__name__)

Status = Order.Status

FIRST_POLL = timedelta(seconds=5)
MOST_PENDING = 3
LONGEST_NOTE = 100
LONGEST_CAUSE = 200
LONGEST_CLEARING = timedelta(days=60)
_PLACED = Limit("orders", most=30, seconds=3600)


def new_number(prefix: str) -> str:
    """It starts with letters, so that no spreadsheet takes it for a number and rounds it."""
    return f"{prefix}{clock.today():%y%m%d}{secrets.token_hex(6).upper()}"


def could_be_ours(number: str) -> bool:
    """A merchant's bill also has its other business."""
    return bool(re.fullmatch(r"BW[0-9]{6}[0-9A-F]{12}", number))


def awaiting_player(user: User, pack: Pack, provider: Provider) -> QuerySet[Order]:
    """Their orders for this that can be paid, and which they do not believe to be paid already."""
    waiting = Order.objects.filter(user=user, status=Status.PENDING, expires_at__gt=clock.now())
    return waiting.filter(channel=provider.id, is_claimed=False, is_clearing=False, **_terms(pack))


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
        if waiting := awaiting_player(user, pack, provider).first():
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
            **_terms(pack),
        )
    try:
        order.checkout = provider.start(order, visit(order))
    except Unreachable as error:
        # The player was given nothing to pay with, so there is nothing to poll.
        Order.objects.filter(pk=order.pk).update(due_at=None)
        close(order=order, status=Status.FAILED)
        raise cannot_start(order, error) from None
    order.save(update_fields=["checkout"])
    announce(order)
    return order


def cannot_start(order: Order, error: Unreachable) -> Refusal:
    """What to tell the player. A provider's refusal is kept for staff, as trying again will not cure it."""
    logger.warning("%s could not start order %s: %s", order.channel, order, error)
    if not isinstance(error, Declined):
        message = _("The payment service did not answer. Nothing was charged; please try again.")
        return Refusal("provider_unreachable", message, status=503)
    Order.objects.filter(pk=order.pk).update(refusal=cause(error))
    if isinstance(error, TooSmall):
        message = _(
            "This pack costs too little to be paid this way. Choose a larger one, or another way to pay."
        )
        return Refusal("below_minimum", message, status=409)
    message = _(
        "The payment service refused this order. Nothing was charged. Try another way, or tell staff."
    )
    return Refusal("provider_refused", message, status=409)


def cause(said: object) -> str:
    """A provider's words, fit to be stored."""
    return text.one_line(str(said)[:LONGEST_CAUSE])[:LONGEST_CAUSE]


def moment(seconds: int) -> datetime:
    """A provider's time or, where it gave none, the present."""
    return datetime.fromtimestamp(seconds, UTC) if seconds else clock.now()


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
    order.transaction, order.paid_at = payment.transaction, moment(payment.at)
    order.credited_at = clock.now()
    order.save(update_fields=["status", "note", "due_at", "transaction", "paid_at", "credited_at"])
    legs = [Leg(MINT, -order.beans), Leg(order.user_id, order.beans)]
    ledger.post(key=f"{order.reference}:credit", cause=Cause.RECHARGE, legs=legs, reference=order.reference)
    # Deleting locks the same account, so this is current. The beans wait there for a refund to take them.
    if deletion.has_happened(order.user_id):
        _tell_staff(Mismatch.Kind.DELETED, channel, payment)
    announce(order)
    return True


@transaction.atomic
def await_clearing(*, channel: str, number: str) -> None:
    """The player has paid, so the order waits for the money even if it had ended meanwhile."""
    order = lock(channel, number)
    if order and not order.is_clearing and order.status not in (Status.PAID, Status.FAILED):
        order.status, order.is_clearing = Status.PENDING, True
        order.expires_at, order.due_at = order.created_at + LONGEST_CLEARING, clock.now() + FIRST_POLL
        order.save(update_fields=["status", "is_clearing", "expires_at", "due_at"])
        announce(order)


def close(*, order: Order, status: Status, note: str = "") -> bool:
    """End the wait for payment. False if it had ended already."""
    closed = Order.objects.filter(pk=order.pk, status=Status.PENDING).update(status=status, note=note)
    order.refresh_from_db()
    if closed:
        announce(order)
    return bool(closed)


def cancel(*, order: Order) -> None:
    """The player says that they have not paid."""
    if order.is_clearing and order.status == Status.PENDING:
        raise Refusal("already_paid", _("Your payment is on its way, and cannot be called back."), status=409)
    Order.objects.filter(pk=order.pk).update(is_claimed=False)
    abandon(order)
    if order.status == Status.PAID:
        raise Refusal("already_paid", _("That order has been paid."), status=409)


def abandon(order: Order) -> None:
    """The next poll closes it at the provider, or finds that it was paid after all."""
    if close(order=order, status=Status.CANCELLED):
        due_at = None if order.channel == Offline.id else clock.now()
        Order.objects.filter(pk=order.pk, due_at__isnull=False).update(due_at=due_at)


def can_claim(order: Order) -> bool:
    return order.channel == Offline.id and order.status in (Status.PENDING, Status.EXPIRED)


def annotate(*, order: Order, note: str, is_claimed: bool = True) -> None:
    """The player says that an offline transfer is made, with any reference by which staff can find it."""
    if len(note) > LONGEST_NOTE or len(note := text.one_line(note)) > LONGEST_NOTE:
        raise Refusal("too_long", _("A reference has at most %(most)d characters.") % {"most": LONGEST_NOTE})
    unchanged = Order.objects.filter(pk=order.pk, status__in=(Status.PENDING, Status.EXPIRED))
    if not (can_claim(order) and unchanged.update(payer_note=note, is_claimed=is_claimed)):
        raise Refusal("not_pending", _("That order is not waiting for a transfer."), status=409)
    order.payer_note, order.is_claimed = note, is_claimed


def lock(channel: str, number: str) -> Order | None:
    """Until the transaction ends, and before any account."""
    return Order.objects.select_for_update().filter(channel=channel, number=number).first()


def announce(order: Order) -> None:
    push.notify(order.user_id, OrderFrame(type="order", number=order.number, status=order.status))
    push.nudge(order.user_id)


def not_on_sale() -> Refusal:
    return Refusal("not_on_sale", _("That pack cannot be bought this way."), status=409)


def _terms(pack: Pack) -> dict[str, object]:
    return {"pack": pack.name, "beans": pack.beans, "price": pack.price, "currency": pack.currency}


def _tell_staff(kind: Mismatch.Kind, channel: str, payment: Payment) -> None:
    Mismatch.objects.get_or_create(
        channel=channel,
        kind=kind,
        order_number=payment.order,
        transaction=payment.transaction,
        defaults={"theirs": asdict(payment.as_billed), "found_at": clock.now()},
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
