"""List the packs that are on sale but cannot be bought, and why, for the back-office."""

from datetime import timedelta

from django.db.models import QuerySet
from django.utils.translation import gettext as _

from bowang.core import clock, money
from bowang.core.models import Policy
from wallet.models import Order, Pack
from wallet.providers.contract import Provider
from wallet.providers.registry import PROVIDERS
from wallet.recharge import limits


def above_the_caps() -> QuerySet[Pack]:
    return Pack.objects.filter(on_sale=True, currency=Policy.current().currency, price__gt=limits.dearest())


def refused_lately() -> QuerySet[Order]:
    """Such as for a price under Stripe's minimum, which depends on the account and on exchange rates."""
    return Order.objects.filter(created_at__gt=clock.now() - timedelta(days=1), paid_at=None).exclude(
        refusal=""
    )


def why_nobody_can_buy(price: int, currency: str) -> str:
    if currency == Policy.current().currency and price > (most := limits.dearest()):
        message = _("Nobody can buy this: the hall's caps let a player pay at most %(most)s at once.")
        return message % {"most": money.shown(most, currency)}
    takers = [each for each in _selling(currency) if price >= each.least(currency)]
    return "" if takers else why_some_cannot(price, currency)


def why_some_cannot(price: int, currency: str) -> str:
    message = _("%(channel)s takes no payment under %(least)s.")
    return " ".join(
        message % {"channel": each.name, "least": money.shown(each.least(currency), currency)}
        for each in _selling(currency)
        if price < each.least(currency)
    )


def _selling(currency: str) -> list[Provider]:
    return [each for each in PROVIDERS.values() if each.sells_packs and each.is_open(currency)]
