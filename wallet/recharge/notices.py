"""Providers' notifications, which come twice, late and out of order."""

import hashlib
from collections.abc import Mapping
from dataclasses import asdict
from datetime import timedelta
from typing import assert_never, get_args

from bowang.core import clock
from wallet.models import Notice, Order
from wallet.providers.contract import Chargeback, Fact, Failure, Payment, Provider, RefundNews
from wallet.recharge import chargebacks, orders, refunds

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
    learned = [learn(notice.channel, _KINDS[kind](**fields)) for kind, fields in notice.facts]
    now = clock.now()
    is_over = all(learned) or now - notice.received_at > _KEPT_TRYING
    Notice.objects.filter(pk=notice.pk).update(due_at=None if is_over else now + timedelta(minutes=1))


def learn(channel: str, fact: Fact) -> bool:
    """Safe to repeat. False if it must be tried again."""
    match fact:
        case Payment():
            orders.credit(channel=channel, payment=fact)
        case Failure(number):
            if order := Order.objects.filter(channel=channel, number=number).first():
                lapsed = order.expires_at <= clock.now()
                orders.close(order=order, status=Order.Status.EXPIRED if lapsed else Order.Status.FAILED)
                Order.objects.filter(pk=order.pk).update(due_at=None)
        case RefundNews(number, state):
            refunds.conclude(channel=channel, number=number, state=state)
        case Chargeback():
            may_grow = chargebacks.may_grow(channel=channel, chargeback=fact)
            return chargebacks.take(channel=channel, chargeback=fact) and not may_grow
        case _:
            assert_never(fact)
    return True
