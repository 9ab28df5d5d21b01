"""Compare a provider's bill with the hall's orders and record mismatches. No order or bean changes."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import asdict, dataclass
from datetime import date, datetime
from typing import NamedTuple, Protocol, runtime_checkable

from django.db import transaction
from django.db.models.functions import Coalesce
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.models import User
from bowang.core import clock, journal
from bowang.core.batching import batches
from bowang.core.errors import Refusal
from wallet.bills.bill import YEARS, Bill, Line, Period
from wallet.models import BillDay, Mismatch, Order, Refund, Sighting
from wallet.providers.contract import Payment
from wallet.providers.registry import PROVIDERS
from wallet.recharge import mismatches, polling
from wallet.recharge.books import Books, Kind, same_merchant

MOST_DAYS = 92


@runtime_checkable
class ListsPayments(Protocol):
    @property
    def is_set_up(self) -> bool: ...

    def payments(self, since: datetime, until: datetime) -> Iterator[Payment]: ...


class Finding(NamedTuple):
    kind: Kind
    line: Line
    """The provider's or, where that is what is missing, the hall's."""


@dataclass(frozen=True)
class Report:
    bill: Bill
    findings: list[Finding]
    new: int = 0
    came_right: int = 0

    @property
    def figures(self) -> dict[str, object]:
        bill = self.bill
        return {
            "period": f"{bill.period.first} ~ {bill.period.last}" if bill.period else "-",
            "payments": len(bill.payments),
            "refunds": len(bill.refunds),
            "found": len(self.findings),
            "new": self.new,
            "right": self.came_right,
        }


def fetch(*, channel: str, first: date, last: date) -> Bill:
    """The bill of a provider that has an API for it. Both days count, in the hall's time zone."""
    if not (0 <= (last - first).days < MOST_DAYS and first.year in YEARS and last.year in YEARS):
        raise Refusal(
            "bad_period", _("Choose 1 to %(most)s days, the earlier date first.") % {"most": MOST_DAYS}
        )
    provider = PROVIDERS.get(channel)
    if not (isinstance(provider, ListsPayments) and provider.is_set_up):
        raise Refusal("not_set_up", _("That payment service is not set up in this hall."), status=409)
    with polling.answer_needed():
        return listed(channel, provider, first, last)


def listed(channel: str, provider: ListsPayments, first: date, last: date) -> Bill:
    """Raises `Unreachable`."""
    period = Period(first, last, timezone.get_default_timezone())
    lines = {each.as_billed: first for each in provider.payments(period.since, period.until)}
    return Bill(channel, lines, period, lists_refunds=False, dated_by_order=True)


def compare(bill: Bill, books: Books) -> list[Finding]:
    return [Finding(kind, line) for line in bill.lines if (kind := books.fault(line))]


def reconcile(bill: Bill, *, staff: User | None = None, action: str = "bill.reconcile") -> Report:
    """Safe to repeat, also after a crash half-way. `staff` is None for the command, and the daily job."""
    books = Books.about(bill.channel, bill.lines)
    seen = {
        ours.number: Sighting(number=ours.number, refund=line.refund, day=day)
        for line, day in bill.lines.items()
        if (ours := books.counterpart(line))
    }
    for sightings in batches(list(seen.values())):
        Sighting.objects.bulk_create(sightings, ignore_conflicts=True)
    absent = [line for line in _expected(bill) if (line.refund or line.order) not in seen]
    findings = compare(bill, books) + [Finding(Kind.MISSING_THERE, line) for line in absent]
    new = sum(_record(bill.channel, list(batch)) for batch in batches(findings))
    report = Report(bill, findings, new, mismatches.close_those_come_right(bill.channel, bill.lines))
    if period := bill.period:
        days = BillDay.objects.filter(channel=bill.channel, day__range=(period.first, period.last))
        days.update(is_reconciled=True)
    journal.record(staff, action, None, player=None, channel=bill.channel, **report.figures)
    return report


def _expected(bill: Bill) -> Iterator[Line]:
    if not (period := bill.period):
        return
    in_other_bills = Sighting.objects.exclude(day__range=(period.first, period.last)).values("number")
    merchants = {bill.merchant} if bill.merchant else {line.merchant for line in bill.lines} or {""}
    if bill.lists_payments:
        when = "created_at" if bill.dated_by_order else "paid_at"
        within = {f"{when}__gte": period.since, f"{when}__lt": period.until}
        paid = Order.objects.filter(channel=bill.channel, status=Order.Status.PAID, **within)
        for order in paid.exclude(number__in=in_other_bills).order_by("paid_at", "pk"):
            if any(same_merchant(merchant, order) for merchant in merchants):
                yield Line(order.number, order.transaction, order.price, order.currency)
    if bill.lists_refunds:
        made = Refund.objects.annotate(at=Coalesce("made_at", "created_at")).filter(
            order__channel=bill.channel,
            status=Refund.Status.DONE,
            is_chargeback=False,
            at__gte=period.since,
            at__lt=period.until,
        )
        for refund in made.exclude(number__in=in_other_bills).select_related("order").order_by("pk"):
            order = refund.order
            if any(same_merchant(merchant, order) for merchant in merchants):
                yield Line(
                    order.number, order.transaction, refund.amount, order.currency, refund=refund.number
                )


@transaction.atomic
def _record(channel: str, findings: list[Finding]) -> int:
    """How many are new. One that staff have closed stays closed."""
    known = defaultdict(list)
    numbers = [line.order for _kind, line in findings]
    for each in (
        Mismatch.objects.select_for_update().filter(channel=channel, order_number__in=numbers).order_by("pk")
    ):
        known[each.kind, each.order_number].append(each)
    new, reopened = [], 0
    for kind, line in findings:
        key = line.refund or line.transaction
        alike = [each for each in known[kind, line.order] if mismatches.is_about(each, line)]
        if not alike:
            fields = {"order_number": line.order, "transaction": key, "theirs": asdict(line)}
            new.append(Mismatch(channel=channel, kind=kind, found_at=clock.now(), **fields))
            continue
        mismatch = next((each for each in alike if each.transaction == key), alike[0])
        if key and not mismatch.transaction:  # It was first found in a bill whose ids Excel had rounded.
            mismatch.transaction, mismatch.theirs = key, asdict(line)
            mismatch.save(update_fields=["transaction", "theirs"])
        if mismatch.closed_at and not mismatch.resolution:
            reopened += Mismatch.objects.filter(pk=mismatch.pk).update(closed_at=None, theirs=asdict(line))
    Mismatch.objects.bulk_create(new, ignore_conflicts=True)
    return len(new) + reopened
