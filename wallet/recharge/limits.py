"""How much a player may pay in a day and a month: the hall's caps, and their own limits."""

from dataclasses import dataclass
from datetime import datetime, timedelta

from django.db.models import Q, Sum

from accounts.models import User
from bowang.core import clock
from bowang.core.models import Policy
from wallet.models import Order, OwnLimit

Period = OwnLimit.Period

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


def allowances(user: User) -> list[Allowance]:
    policy, today = Policy.current(), clock.start_of_today()
    return [
        Allowance(period, cap, _own(user, period), _used(user, since))
        for period, cap, since in [
            (Period.DAY, policy.daily_cap, today),
            (Period.MONTH, policy.monthly_cap, today.replace(day=1)),
        ]
    ]


def change(user: User, period: Period, amount: int | None) -> None:
    """For a locked payer. Asking again for the same raise does not restart its wait."""
    own = _own(user, period)
    if amount == own.amount or (amount is not None and (own.amount is None or amount < own.amount)):
        own.amount, own.raised_to, own.raised_at = amount, None, None
    elif not own.raised_at or amount != own.raised_to:
        own.raised_to, own.raised_at = amount, clock.now() + WAIT_TO_RAISE
    own.save()


def _own(user: User, period: Period) -> OwnLimit:
    """As it stands now."""
    own = OwnLimit.objects.filter(user=user, period=period).first() or OwnLimit(user=user, period=period)
    if own.raised_at and own.raised_at <= clock.now():
        own.amount, own.raised_to, own.raised_at = own.raised_to, None, None
    return own


def _used(user: User, since: datetime) -> int:
    """A pending order counts however old it is, since it can be paid today. A refund makes no room."""
    counted = Order.objects.filter(Q(status=Order.Status.PENDING) | Q(paid_at__gte=since), user=user)
    return int(counted.aggregate(all=Sum("price", default=0))["all"])
