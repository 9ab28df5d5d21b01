"""Act on a provider's notification, for `notice_views`. They may come twice, late and out of order."""

import hashlib
from collections.abc import Mapping
from dataclasses import asdict
from datetime import timedelta
from typing import assert_never, get_args

from django.db import transaction

from bowang.core import clock
from wallet import ledger
from wallet.models import Notice, Order, Refund
from wallet.providers.contract import Chargeback, Clearing, Fact, Failure, Payment, Provider, RefundNews
from wallet.recharge import chargebacks, orders, refunds, safeguards

_KINDS = {kind.__name__.lower(): kind for kind in get_args(Fact)}
_KEPT_TRYING = timedelta(days=3)


def receive(*, provider: Provider, headers: Mapping[str, str], body: bytes) -> None:
    """Raises `Forged`. Once this has stored the notice, a crash cannot lose it."""
    facts = [[type(fact).__name__.lower(), asdict(fact)] for fact in provider.read_notice(headers, body)]
    if facts:
        now = clock.now()
        fields = {"channel": provider.id, "body": body, "facts": facts, "received_at": now, "due_at": now}
        notice, _new = Notice.objects.get_or_create(digest=hashlib.sha256(body).hexdigest(), defaults=fields)
        apply(notice)


def apply(notice: Notice) -> None:
    """One that came before its payment, or crossed one of the hall's refunds, is tried again later."""
    facts = [_KINDS[kind](**fields) for kind, fields in notice.facts]
    # However long staff leave a refund undecided, it must not outlast a chargeback that waits for it.
    is_waiting = any(
        isinstance(fact, Chargeback) and chargebacks.may_grow(channel=notice.channel, chargeback=fact)
        for fact in facts
    )
    learned = [learn(notice.channel, fact) for fact in facts]
    now = clock.now()
    is_over = all(learned) or (now - notice.received_at > _KEPT_TRYING and not is_waiting)
    Notice.objects.filter(pk=notice.pk).update(due_at=None if is_over else now + timedelta(minutes=1))


def learn(channel: str, fact: Fact) -> bool:
    """Safe to repeat. False if it must be tried again."""
    match fact:
        case Payment():
            _learn_payment(channel, fact)
        case Clearing(number):
            orders.await_clearing(channel=channel, number=number)
        case Failure(number):
            if order := Order.objects.filter(channel=channel, number=number).first():
                lapsed = order.expires_at <= clock.now()
                orders.close(order=order, status=Order.Status.EXPIRED if lapsed else Order.Status.FAILED)
                Order.objects.filter(pk=order.pk).update(due_at=None)
        case RefundNews():
            return _learn_refund(channel, fact)
        case Chargeback():
            may_grow = chargebacks.may_grow(channel=channel, chargeback=fact)
            return chargebacks.take(channel=channel, chargeback=fact) and not may_grow
        case _:
            assert_never(fact)
    return True


@transaction.atomic
def _learn_payment(channel: str, payment: Payment) -> None:
    """A payment made during a break, on a page left open from before it, goes straight back."""
    order = orders.lock(channel, payment.order)
    if order and not order.is_clearing and safeguards.is_on_break(order.user_id, orders.moment(payment.at)):
        ledger.lock([ledger.MINT, ledger.REFUNDS, order.user_id])
        if orders.credit(channel=channel, payment=payment):
            refunds.begin_unasked(order)
    else:
        orders.credit(channel=channel, payment=payment)


def _learn_refund(channel: str, news: RefundNews) -> bool:
    refunds.conclude(channel=channel, number=news.refund, state=news.state, cause=news.cause, at=news.at)
    abandoned = Refund.objects.filter(
        order__channel=channel, number=news.refund, status=Refund.Status.DECLINED
    )
    if news.state == "done" and (refund := abandoned.first()):
        # The provider made it after all, and the player already has its beans again.
        return learn(channel, Chargeback(refund.order.transaction, refund.number, refund.amount))
    return True
