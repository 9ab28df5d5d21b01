"""The hall's figures, by its own days."""

from collections import Counter, defaultdict
from datetime import date, datetime, time, timedelta
from typing import TypedDict

from django.conf import settings
from django.core.cache import cache
from django.db.models import Count, F, Q, Sum
from django.utils import timezone

from accounts.models import User
from bowang.core import clock
from games.tables.models import HandRecord, Participant
from wallet.ledger import MINT
from wallet.models import Account, Entry, Order, Refund

DAYS = 30
# A transaction that began before midnight may commit after it.
_FINAL_AFTER = timedelta(minutes=10)


class Day(TypedDict):
    players: dict[str, int]
    hands: dict[str, int]
    created: dict[str, int]
    destroyed: dict[str, int]


def window() -> list[date]:
    today = clock.today()
    return [today - timedelta(days=back) for back in reversed(range(DAYS))]


def of_days(days: list[date]) -> list[Day]:
    """A day that is over never changes, so it is counted once."""
    keys = {day: f"figures:{settings.TIME_ZONE}:{day}" for day in days}
    known: dict[str, Day] = cache.get_many(keys.values())
    for day, key in keys.items():
        if key not in known:
            start, end = _start(day), _start(day + timedelta(days=1))
            known[key] = _count(start, end)
            if end + _FINAL_AFTER < clock.now():
                cache.set(key, known[key], (DAYS + 1) * 86400)
    return [known[key] for key in keys.values()]


def recharge(days: list[date]) -> dict[str, list[dict[str, int]]]:
    """For each currency, what was paid and refunded each day. Never cached, as a refund can still fail."""
    since = _start(days[0])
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


def _start(day: date) -> datetime:
    return datetime.combine(day, time.min, timezone.get_current_timezone())


def _count(start: datetime, end: datetime) -> Day:
    hands = HandRecord.objects.filter(started_at__gte=start, started_at__lt=end)
    active = Participant.objects.filter(hand__in=hands).aggregate(all=Count("user", distinct=True))["all"]
    new = User.objects.filter(joined_at__gte=start, joined_at__lt=end).count()
    mint = Account.objects.filter(name=MINT).values_list("pk", flat=True).first() or 0
    # Adding zero keeps SQLite from walking the mint's whole history instead of one day's transfers.
    minted = Entry.objects.alias(owner=F("account_id") + 0).filter(
        owner=mint, transfer__at__gte=start, transfer__at__lt=end
    )
    causes = minted.values_list("transfer__cause").annotate(
        out=Sum("free", filter=Q(free__lt=0)), back=Sum("free", filter=Q(free__gt=0))
    )
    return {
        "players": {"new": new, "active": active},
        "hands": dict(hands.values_list("game").annotate(Count("pk"))),
        "created": {cause: -out for cause, out, _back in causes if out},
        "destroyed": {cause: back for cause, _out, back in causes if back},
    }
