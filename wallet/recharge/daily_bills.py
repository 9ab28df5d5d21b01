"""Fetch each day's bill from the providers and reconcile it, as a periodic task.

A fetched bill is the provider's own word, so unlike an uploaded one it is acted on.
"""

import logging
from dataclasses import replace
from datetime import date, datetime, time, timedelta, tzinfo
from typing import Protocol, runtime_checkable

from django.db.models import Max, Min, QuerySet
from django.utils import timezone

from bowang.core import clock
from wallet.bills import reading
from wallet.bills.bill import Bill, Line, Period, Unreadable
from wallet.models import BillDay, Order, Refund, Sighting
from wallet.providers.contract import NotReady, Provider, Unreachable
from wallet.providers.registry import PROVIDERS
from wallet.recharge import mismatches, notices, orders, polling, reconciliation
from wallet.recharge.books import Books, Kind
from wallet.recharge.reconciliation import ListsPayments

logger = logging.getLogger(__name__)

_READY = time(10)
"""On the next day, Alipay's and WeChat Pay's bills are ready by this time."""
_FIRST_LOOK_BACK = timedelta(days=30)
_KEPT = timedelta(days=88)
"""WeChat Pay has bills for three months."""
_OVERDUE = timedelta(days=4)
_RETRY = timedelta(hours=1)
_MOST_A_ROUND = 5


@runtime_checkable
class IssuesBills(Protocol):
    @property
    def is_set_up(self) -> bool: ...

    def bill(self, day: date) -> bytes | None:
        """The file for a day in Beijing, or None if nothing happened on it. Raises `Unreachable`."""


def do_what_is_due() -> None:
    BillDay.objects.filter(due_at__isnull=False, day__lt=clock.today() - _KEPT).update(due_at=None)
    for provider in _billers():
        _plan(provider)
        due = BillDay.objects.filter(channel=provider.id, due_at__lte=clock.now()).order_by("due_at", "day")
        for row in due[:_MOST_A_ROUND]:
            # Moving the date claims the row, and is also the retry.
            claimed = BillDay.objects.filter(pk=row.pk, due_at=row.due_at).update(due_at=clock.now() + _RETRY)
            if claimed and not _try(provider, row):
                break


def overdue() -> QuerySet[BillDay]:
    unread = BillDay.objects.filter(is_reconciled=False, due_at__isnull=False).exclude(trouble="")
    return unread.filter(channel__in=[each.id for each in _billers()], day__lte=clock.today() - _OVERDUE)


def _billers() -> list[Provider]:
    able = IssuesBills | ListsPayments
    return [each for each in PROVIDERS.values() if isinstance(each, able) and each.is_set_up]


def _zone(provider: Provider) -> tzinfo:
    return clock.BEIJING if isinstance(provider, IssuesBills) else timezone.get_default_timezone()


def _plan(provider: Provider) -> None:
    """A row for each day that has ended since the last one, or since the channel's first order."""
    zone = _zone(provider)
    today = clock.now().astimezone(zone).date()
    if last := BillDay.objects.filter(channel=provider.id).aggregate(day=Max("day"))["day"]:
        first = max(last + timedelta(days=1), today - _KEPT)
    elif begun := Order.objects.filter(channel=provider.id).aggregate(at=Min("created_at"))["at"]:
        first = max(begun.astimezone(zone).date(), today - _FIRST_LOOK_BACK)
    else:
        return
    days = [first + timedelta(days=count) for count in range((today - first).days)]
    rows = [
        BillDay(channel=provider.id, day=day, due_at=datetime.combine(day + timedelta(days=1), _READY, zone))
        for day in days
    ]
    BillDay.objects.bulk_create(rows, ignore_conflicts=True)


def _try(provider: Provider, row: BillDay) -> bool:
    """False if the provider is not worth asking again in this round."""
    own = BillDay.objects.filter(pk=row.pk)
    try:
        bill = _fetch(provider, row.day)
    except (Unreachable, Unreadable) as error:
        logger.info("No bill for %s: %s", row, error)
        own.update(trouble=orders.cause(error))
        return isinstance(error, NotReady | Unreadable)
    is_settled = [_act_on(bill.channel, line) for line in _faulty(bill)]
    reconciliation.reconcile(bill, action="bill.fetch")
    own.update(trouble="", due_at=None if all(is_settled) else clock.now() + timedelta(days=1))
    return True


def _fetch(provider: Provider, day: date) -> Bill:
    if isinstance(provider, ListsPayments):
        return replace(reconciliation.listed(provider.id, provider, day, day), merchant=provider.merchant)
    assert isinstance(provider, IssuesBills)
    data = provider.bill(day)
    lines = {} if data is None else reading.read(provider.id, data).lines
    ours = {line: day for line in lines if orders.could_be_ours(line.order)}
    return Bill(provider.id, ours, Period(day, day), merchant=provider.merchant)


def _faulty(bill: Bill) -> list[Line]:
    """Payments first, since a refund takes from one."""
    books = Books.about(bill.channel, bill.lines)
    return [
        line for line in bill.payments + bill.refunds if books.fault(line) in (Kind.MISSING_HERE, Kind.AMOUNT)
    ]


def _act_on(channel: str, line: Line) -> bool:
    """False if it must be looked at again. What this leaves alone becomes a mismatch."""
    books = Books.about(channel, [line])
    if not (order := books.orders.get(line.order)):
        return True
    if not line.refund:
        try:
            polling.ask(order)
        except Unreachable:
            return False
        return True
    if order.status != Order.Status.PAID or _may_be_taken_already(line, order, books):
        return True
    return notices.learn(channel, mismatches.chargeback_of(line, order))


def _may_be_taken_already(line: Line, order: Order, books: Books) -> bool:
    ours = books.counterpart(line)
    # A bill still lists a refund of the hall's that failed later. But one that staff abandoned was made.
    if isinstance(ours, Refund) and not ours.is_chargeback and ours.status != Refund.Status.DECLINED:
        return True
    # Alipay's notices give only a running total, so what one took may be several of the bill's refunds.
    unbilled = order.refunds.filter(is_chargeback=True).exclude(number__in=Sighting.objects.values("number"))
    return not line.refund_id and unbilled.filter(number__contains=f":{order.transaction}:").exists()
