"""Ask providers about orders and refunds, since a hall on a local network gets no notifications."""

import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import datetime, timedelta
from typing import TypeVar

from django.utils.translation import gettext as _

from bowang.core import clock
from bowang.core.errors import Refusal
from wallet.models import Notice, Order, Refund
from wallet.providers.contract import Fact, RefundNews, Unreachable
from wallet.providers.registry import PROVIDERS
from wallet.providers.stripe import Stripe
from wallet.recharge import notices, orders

logger = logging.getLogger(__name__)

Due = TypeVar("Due", Notice, Order, Refund)

_LATE_PAYMENTS = timedelta(days=1)
"""How long after expiry an order is still polled, unless its provider has said that it is closed."""
_DISPUTES_LAST = timedelta(days=180)
_MOST_A_ROUND = 100


def do_what_is_due() -> None:
    _each_due(Notice, notices.apply)
    _each_due(Refund, pursue)
    _each_due(Order, tend)


def look_for_reversals() -> None:
    """Only Stripe can list its disputes, and the refunds that were made in its dashboard."""
    stripe = Stripe()
    first = Order.objects.filter(channel=stripe.id, status=Order.Status.PAID).order_by("created_at").first()
    if not (first and stripe.is_set_up):
        return
    try:
        # A day's margin, as the two clocks may differ.
        since = max(first.created_at - timedelta(days=1), clock.now() - _DISPUTES_LAST)
        for fact in stripe.reversals(since):
            notices.learn(stripe.id, fact)
    except Unreachable as error:
        logger.warning("No answer about Stripe's disputes: %s", error)


def ask(order: Order) -> Fact | None:
    """What the provider says of it, which the hall has then acted on. Raises `Unreachable`."""
    if fact := PROVIDERS[order.channel].query(order):
        notices.learn(order.channel, fact)
    order.refresh_from_db()
    return fact


def pursue(refund: Refund) -> None:
    """Raises `Unreachable`."""
    channel = refund.order.channel
    if refund.status == Refund.Status.PENDING:
        try:
            notices.learn(channel, PROVIDERS[channel].refund(refund))
        except Unreachable as error:
            notices.learn(channel, RefundNews(refund.number, "pending", str(error)))
            raise


@contextmanager
def answer_needed() -> Iterator[None]:
    """For a person who is waiting on a provider."""
    try:
        yield
    except Unreachable as error:
        logger.info("A provider did not answer: %s", error)
        message = _("The payment service did not answer. Try again later.")
        raise Refusal("provider_unreachable", message, status=503) from None


def tend(order: Order) -> None:
    """Ask about it, expire it, and close it at the provider once it has ended. Raises `Unreachable`."""
    provider, now = PROVIDERS[order.channel], clock.now()
    # Silence does not show that it is unpaid, so the hall keeps asking while it has the account to ask with.
    patience = orders.LONGEST_CLEARING if provider.merchant == order.merchant else _LATE_PAYMENTS
    try:
        ask(order)
        patience = _LATE_PAYMENTS
    finally:
        if now >= order.expires_at:
            orders.close(order=order, status=Order.Status.EXPIRED)
        if not provider.is_remote or now >= order.expires_at + patience:
            Order.objects.filter(pk=order.pk).update(due_at=None)
    if order.due_at and order.status in (Order.Status.EXPIRED, Order.Status.CANCELLED):
        provider.close(order)
        # It counts against the player's limits until the provider says that it is closed.
        ask(order)


def _each_due(model: type[Due], work: Callable[[Due], None]) -> None:
    due = model.objects.filter(due_at__lte=clock.now()).order_by("due_at")
    for _row in range(_MOST_A_ROUND):
        if not (row := due.first()):
            return
        since = row.received_at if isinstance(row, Notice) else row.created_at
        # Moving the date claims the row, and is also the retry if this worker dies.
        if model.objects.filter(pk=row.pk, due_at=row.due_at).update(due_at=_next_try(since)):
            try:
                work(row)
            except Unreachable as error:
                # A provider that is down costs one timeout a round, and so does not hold up the others.
                if isinstance(row, Refund):
                    due = due.exclude(order__channel=row.order.channel)
                else:
                    due = due.exclude(channel=row.channel)
                logger.warning("No answer about %s: %s", row, error)
            except Exception:
                logger.exception("Could not follow up %s.", row)


def _next_try(since: datetime) -> datetime:
    """Often while the player is likely to be watching, then less and less."""
    now = clock.now()
    return now + min(max((now - since) / 10, orders.FIRST_POLL), timedelta(hours=1))
