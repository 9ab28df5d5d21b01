"""Record what players decide about their own paying, and export or erase what is kept about it."""

from collections.abc import Mapping
from datetime import timedelta

from django.db import transaction
from django.db.models import F
from django.utils.translation import gettext as _

from accounts import deletion
from accounts.models import User
from bowang.core import clock
from bowang.core.errors import Refusal
from wallet import ledger
from wallet.models import Order, OwnLimit, Payer, Refund
from wallet.recharge import limits, orders, safeguards

LONGEST_BREAK_DAYS = 1825


@transaction.atomic
def declare_adult(*, user: User) -> None:
    deletion.hold_off(user)
    if user.is_guest:
        raise safeguards.guests_cannot_pay()
    if not safeguards.declared_adult(user):
        Payer.objects.update_or_create(user=user, defaults={"declared_adult_at": clock.now()})


@transaction.atomic
def set_limits(*, user: User, amounts: Mapping[str, int | None]) -> None:
    """By period. A lower limit holds at once; a higher one, or none, after a day."""
    deletion.hold_off(user)
    for period, amount in amounts.items():
        limits.change(user, limits.Period(period), amount)


@transaction.atomic
def exclude(*, user: User, days: int) -> None:
    """A break can be lengthened, and never shortened."""
    deletion.hold_off(user)
    until = clock.now() + timedelta(days=days)
    standing = safeguards.excluded_until(user)
    if until < (standing or until):
        raise Refusal("cannot_shorten", _("A break cannot be shortened."), status=409)
    begun = {} if standing else {"excluded_since": clock.now()}
    Payer.objects.update_or_create(user=user, defaults=begun | {"excluded_until": until})
    _cancel_pending(user)


def export(user: User) -> dict[str, object]:
    own = Order.objects.filter(user=user).order_by("pk")
    refunds = Refund.objects.filter(order__user=user).order_by("pk")
    bought = ("number", "channel", "pack", "beans", "price", "currency", "status", "note", "payer_note")
    returned = ("number", "amount", "beans", "status", "is_chargeback", "created_at")
    return {
        "orders": own.values(*bought, "transaction", "returned", "created_at", "paid_at").iterator(),
        "refunds": refunds.values(*returned, order_number=F("order__number")).iterator(),
        "limits": OwnLimit.objects.filter(user=user)
        .values("period", "amount", "raised_to", "raised_at")
        .iterator(),
        "payer": Payer.objects.filter(user=user)
        .values("declared_adult_at", "excluded_since", "excluded_until")
        .first(),
    }


def erase(user: User) -> None:
    """The orders stay, as the hall's books, without what the player wrote."""
    _cancel_pending(user)
    Order.objects.filter(user=user).exclude(payer_note="").update(payer_note="")
    # Asking for a refund locks this account too, so none can begin after the look below.
    ledger.lock([ledger.MINT, user.pk])
    under_way = (Refund.Status.PROPOSED, Refund.Status.PENDING)
    if Refund.objects.filter(order__user=user, status__in=under_way).exists():
        raise Refusal("refund_under_way", _("Wait until your refund has been paid."), status=409)
    Payer.objects.filter(user=user).delete()
    OwnLimit.objects.filter(user=user).delete()


def _cancel_pending(user: User) -> None:
    for order in Order.objects.filter(user=user, status=Order.Status.PENDING, is_clearing=False).order_by(
        "pk"
    ):
        orders.abandon(order)
