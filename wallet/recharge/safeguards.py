"""Check that a player may pay, and pay this much, before an order is placed."""

from datetime import datetime

from django.utils.translation import gettext as _

from accounts import refusals
from accounts.models import User
from bowang.core import clock, money
from bowang.core.errors import Refusal
from bowang.core.models import Policy
from wallet import debts
from wallet.models import Order, Payer
from wallet.recharge import limits


def allow(*, user: User, price: int) -> None:
    """Call it for a locked payer, in the transaction that makes the order."""
    if refusal := obstacle(user):
        raise refusal
    tightest = min(limits.allowances(user), key=lambda each: each.left)
    if price > tightest.left:
        if tightest.period == limits.Period.DAY:
            message = _("That is over your limit for today, of which %(left)s is left. Unpaid orders count.")
        else:
            message = _(
                "That is over your limit for this month, of which %(left)s is left. Unpaid orders count."
            )
        if Order.objects.filter(limits.still_payable(), user=user).exists():
            message += " " + _("So does a cancelled order, for as long as it could still be paid.")
        left = money.shown(tightest.left, Policy.current().currency)
        raise Refusal("over_limit", message % {"left": left}, status=409, period=tightest.period.value)


def obstacle(user: User) -> Refusal | None:
    """Why this player cannot pay at all."""
    if user.is_bot:
        return refusals.no_beans_for_bots()
    if until := excluded_until(user):
        message = _("You are taking a break from recharging until %(time)s.")
        return Refusal("excluded", message % {"time": clock.shown(until)}, status=403)
    if user.is_guest:
        return guests_cannot_pay()
    if debts.of(user.pk):
        message = _(
            "An earlier payment was reversed, so you cannot recharge. Please contact the hall's staff."
        )
        return Refusal("in_debt", message, status=403)
    if not declared_adult(user):
        return Refusal(
            "not_adult", _("Only players who have declared themselves adult can recharge."), status=403
        )
    return None


def declared_adult(user: User) -> bool:
    return Payer.objects.filter(user=user, declared_adult_at__isnull=False).exists()


def excluded_until(user: User) -> datetime | None:
    standing = Payer.objects.filter(user=user, excluded_until__gt=clock.now())
    return standing.values_list("excluded_until", flat=True).first()


def is_on_break(user_id: int, at: datetime) -> bool:
    return Payer.objects.filter(user=user_id, excluded_since__lte=at, excluded_until__gt=at).exists()


def guests_cannot_pay() -> Refusal:
    return Refusal("guest", _("Only registered players can recharge."), status=403)
