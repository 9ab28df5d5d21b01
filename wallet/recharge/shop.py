"""What is on sale, and what a player is shown of their orders."""

from dataclasses import dataclass
from datetime import datetime

from django.db.models import QuerySet
from django.http import HttpRequest
from django.urls import reverse
from django.utils.translation import gettext as _

from accounts.models import User
from accounts.sessions import signed_in
from bowang.core import clock
from bowang.core.errors import Refusal
from bowang.core.models import Policy
from wallet.models import Order, Pack, Refund
from wallet.providers.contract import Provider, Visit
from wallet.providers.offline import Offline
from wallet.providers.registry import PROVIDERS
from wallet.recharge import orders

# How staff decide among themselves is not the player's concern.
_REFUND_SHOWN_AS = {
    Refund.Status.PROPOSED.value: Refund.Status.PENDING,
    Refund.Status.DECLINED.value: Refund.Status.FAILED,
}


@dataclass(frozen=True)
class Shelf:
    packs: list[Pack]
    channels: list[Provider]
    """Those that sell the packs."""
    takes_codes: bool

    @property
    def is_open(self) -> bool:
        return bool(self.packs) or self.takes_codes


@dataclass(frozen=True)
class Returned:
    amount: int
    beans: int
    status: Refund.Status
    is_chargeback: bool
    created_at: datetime


def shelf() -> Shelf:
    currency = Policy.current().currency
    opened = [provider for provider in PROVIDERS.values() if provider.is_open(currency)]
    selling = [provider for provider in opened if provider.sells_packs]
    packs = list(Pack.objects.filter(on_sale=True, currency=currency)) if selling else []
    return Shelf(packs, selling if packs else [], takes_codes=len(selling) < len(opened))


def buy(request: HttpRequest, *, offer: str, channel: str) -> Order:
    """The offer only says what the player saw. The price is the pack's."""
    pack = next((each for each in Pack.objects.filter(on_sale=True) if each.offer == offer), None)
    if pack is None:
        raise Refusal("pack_changed", _("The packs have changed. Please look again."), status=409)
    if channel not in PROVIDERS:
        raise orders.not_on_sale()

    def visit(order: Order) -> Visit:
        return Visit(
            return_url=request.build_absolute_uri(reverse("order", args=[order.number])),
            notify_url=request.build_absolute_uri(reverse("payment_notice", args=[channel])),
            address=request.META.get("REMOTE_ADDR", ""),
            on_phone="Mobi" in request.headers.get("User-Agent", ""),
        )

    return orders.place(user=signed_in(request), pack=pack, provider=PROVIDERS[channel], visit=visit)


def records(user: User) -> QuerySet[Order]:
    return Order.objects.filter(user=user)


def order_for(user: User, number: str) -> Order:
    """The only way to fetch a player's order. Somebody else's looks like none at all."""
    if order := records(user).filter(number=number).first():
        return order
    raise Refusal("no_such_order", _("There is no such order."), status=404)


def how_to_pay(order: Order) -> dict[str, str]:
    """A `url`, a `qr` or `instructions`, while it can be paid. The rest of a checkout is the adapter's."""
    if order.status != Order.Status.PENDING or order.expires_at <= clock.now():
        return {}
    if order.channel == Offline.id:
        closed = _(
            "The hall no longer takes offline transfers. If you have paid, staff will still confirm it."
        )
        return {"instructions": Policy.current().offline_instructions.strip() or closed}
    return {way: order.checkout[way] for way in ("url", "qr") if way in order.checkout}


def returned(order: Order) -> list[Returned]:
    return [
        Returned(
            refund.amount,
            refund.beans,
            _REFUND_SHOWN_AS.get(refund.status, Refund.Status(refund.status)),
            refund.is_chargeback,
            refund.created_at,
        )
        for refund in order.refunds.order_by("pk")
    ]
