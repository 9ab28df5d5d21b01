"""Work out how much a player may still pay today and this month, by the hall's caps and their own."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime, timedelta

from django.db.models import Q, QuerySet, Sum
from django.utils.translation import gettext as _

from accounts.models import User
from bowang.core import clock, money
from bowang.core.models import Policy
from wallet.models import Order, OwnLimit

Period = OwnLimit.Period
Status = Order.Status

LARGEST = 10_000_000_00
WAIT_TO_RAISE = timedelta(days=1)


@dataclass(frozen=True)
class Allowance:
    period: Period
    cap: int
    own: OwnLimit
    used: int

    @property
    def most(self) -> int:
        return self.cap if self.own.amount is None else min(self.cap, self.own.amount)

    @property
    def left(self) -> int:
        return max(self.most - self.used, 0)


def allowances(user: User, *, apart_from: Order | None = None) -> list[Allowance]:
    policy, today = Policy.current(), clock.start_of_today()
    own = Order.objects.filter(user=user).exclude(pk__in=[apart_from.pk] if apart_from else [])
    return [
        Allowance(period, cap, _own(user, period), _used(own, since))
        for period, cap, since in [
            (Period.DAY, policy.daily_cap, today),
            (Period.MONTH, policy.monthly_cap, today.replace(day=1)),
        ]
    ]


def dearest() -> int:
    """The most that a pack can cost, if anybody is to buy it."""
    policy = Policy.current()
    return min(policy.daily_cap, policy.monthly_cap)


def still_payable() -> Q:
    """Cancelled orders that the provider has not closed. Polling ends when it says that it has."""
    return Q(status=Status.CANCELLED, due_at__isnull=False, expires_at__gt=clock.now())


def change(user: User, period: Period, amount: int | None) -> None:
    """For a locked payer. Asking again for the same raise does not restart its wait."""
    own = _own(user, period)
    if amount == own.amount or (amount is not None and (own.amount is None or amount < own.amount)):
        own.amount, own.raised_to, own.raised_at = amount, None, None
    elif not own.raised_at or amount != own.raised_to:
        own.raised_to, own.raised_at = amount, clock.now() + WAIT_TO_RAISE
    own.save()


def without_effect(day: int | None, month: int | None) -> Iterator[str]:
    """What to say of a player's limits that will never be reached. They are kept: none is ever refused."""
    policy = Policy.current()
    if day is not None and month is not None and month < day:
        message = _(
            "Your limit for a month is below the one for a day, so %(most)s is also the most for a day."
        )
        yield message % {"most": money.shown(min(month, dearest()), policy.currency)}
    for own, cap in ((day, policy.daily_cap), (month, policy.monthly_cap)):
        if own is not None and own > cap:
            message = _("Your limit of %(own)s is above the hall's, so the hall's %(cap)s still holds.")
            yield message % {
                "own": money.shown(own, policy.currency),
                "cap": money.shown(cap, policy.currency),
            }


def _own(user: User, period: Period) -> OwnLimit:
    """As it stands now."""
    own = OwnLimit.objects.filter(user=user, period=period).first() or OwnLimit(user=user, period=period)
    if own.raised_at and own.raised_at <= clock.now():
        own.amount, own.raised_to, own.raised_at = own.raised_to, None, None
    return own


def _used(own: QuerySet[Order], since: datetime) -> int:
    """An order that may yet bring beans counts, however old it is. A refund makes no room."""
    said_to_be_paid = Q(status__in=(Status.EXPIRED, Status.CANCELLED), is_claimed=True)
    counted = own.filter(Q(status=Status.PENDING) | still_payable() | said_to_be_paid | Q(paid_at__gte=since))
    return int(counted.aggregate(all=Sum("price", default=0))["all"])
