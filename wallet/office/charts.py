"""The opening page's charts of beans created and destroyed, and of money paid and refunded."""

from collections import Counter, defaultdict
from datetime import date, datetime

from django.db.models import F, Q, Sum
from django.utils import timezone
from django.utils.translation import gettext as _

from bowang.office import figures, overview
from bowang.office.access import FINANCE
from wallet.ledger import MINT
from wallet.models import Account, Cause, Entry, Order, Refund


def recharge(days: list[date]) -> dict[str, list[dict[str, int]]]:
    """For each currency, what was paid and refunded each day. Never cached, as a refund can still fail."""
    since = figures.start_of(days[0])
    paid = Order.objects.filter(status=Order.Status.PAID, paid_at__gte=since, price__gt=0)
    refunded = Refund.objects.filter(status=Refund.Status.DONE, created_at__gte=since)
    sums: dict[str, Counter[tuple[date, str]]] = defaultdict(Counter)
    for currency, at, amount in paid.values_list("currency", "paid_at", "price"):
        sums[currency][timezone.localdate(at), "paid"] += amount
    for currency, at, amount in refunded.values_list("order__currency", "created_at", "amount"):
        sums[currency][timezone.localdate(at), "refunded"] += amount
    return {
        currency: [{way: sums[currency][day, way] for way in ("paid", "refunded")} for day in days]
        for currency in sorted(sums)
    }


def _count(start: datetime, end: datetime) -> figures.Day:
    mint = Account.objects.filter(name=MINT).values_list("pk", flat=True).first() or 0
    # Adding zero keeps SQLite from walking the mint's whole history instead of one day's transfers.
    minted = Entry.objects.alias(owner=F("account_id") + 0).filter(
        owner=mint, transfer__at__gte=start, transfer__at__lt=end
    )
    causes = minted.values_list("transfer__cause").annotate(
        out=Sum("free", filter=Q(free__lt=0)), back=Sum("free", filter=Q(free__gt=0))
    )
    return {
        "created": {cause: -out for cause, out, _back in causes if out},
        "destroyed": {cause: back for cause, _out, back in causes if back},
    }


def _draw(days: list[date], counted: list[figures.Day]) -> list[overview.Chart]:
    causes, ways = dict(Cause.choices), {"paid": _("Paid"), "refunded": _("Refunded")}
    return [
        overview.chart(_("Beans created"), days, [day["created"] for day in counted], causes),
        overview.chart(_("Beans destroyed"), days, [day["destroyed"] for day in counted], causes),
        *(
            overview.chart(f"{_('Recharge')} {currency}", days, sums, ways, adds_up=False, currency=currency)
            for currency, sums in (recharge(days) or {"": []}).items()
        ),
    ]


figures.COUNTERS["beans"] = _count
overview.CHARTS.add(20, overview.Charts(FINANCE, _draw))
