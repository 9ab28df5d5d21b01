"""Describe the packs on sale and a player's orders, for the wallet's pages and the API."""

from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from functools import partial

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
from wallet.providers.contract import Provider, Unreachable, Visit
from wallet.providers.offline import Offline
from wallet.providers.registry import PROVIDERS
from wallet.recharge import limits, orders, polling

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
    is_for_break: bool
    created_at: datetime


def shelf() -> Shelf:
    currency = Policy.current().currency
    opened = [provider for provider in PROVIDERS.values() if provider.is_open(currency)]
    selling = [provider for provider in opened if provider.sells_packs]
    buyable = Pack.objects.filter(on_sale=True, currency=currency, price__lte=limits.dearest())
    packs = list(buyable) if selling else []
    return Shelf(packs, selling if packs else [], takes_codes=len(selling) < len(opened))


def buy(request: HttpRequest, *, offer: str, channel: str) -> Order:
    """The offer only says what the player saw. The price is the pack's."""
    pack = next((each for each in Pack.objects.filter(on_sale=True) if each.offer == offer), None)
    if pack is None:
        raise Refusal("pack_changed", _("The packs have changed. Please look again."), status=409)
    if channel not in PROVIDERS:
        raise orders.not_on_sale()
    user, provider = signed_in(request), PROVIDERS[channel]
    for waiting in orders.awaiting_player(user, pack, provider):
        if not provider.suits(waiting, visit(request, waiting)):
            # It was placed on another device. It makes way, unless it turns out to be paid.
            orders.abandon(waiting)
            with suppress(Unreachable):
                polling.tend(waiting)
            if waiting.status == Order.Status.PAID:
                return waiting
    return orders.place(user=user, pack=pack, provider=provider, visit=partial(visit, request))


def visit(request: HttpRequest, order: Order) -> Visit:
    return Visit(
        return_url=request.build_absolute_uri(reverse("order", args=[order.number])),
        notify_url=request.build_absolute_uri(reverse("payment_notice", args=[order.channel])),
        address=request.META.get("REMOTE_ADDR", ""),
        on_phone="Mobi" in request.headers.get("User-Agent", "") or in_wechat(request),
        in_wechat=in_wechat(request),
    )


def in_wechat(request: HttpRequest) -> bool:
    """On a phone. WeChat for a computer is like any other browser there."""
    browser = request.headers.get("User-Agent", "")
    return "MicroMessenger" in browser and not ("WindowsWechat" in browser or "MacWechat" in browser)


def offer_like(order: Order) -> str:
    """By which to order the same again. Empty if it is not on sale."""
    same = Pack.objects.filter(name=order.pack, beans=order.beans, price=order.price, currency=order.currency)
    return pack.offer if (pack := same.filter(on_sale=True).first()) else ""


def records(user: User) -> QuerySet[Order]:
    return Order.objects.filter(user=user)


def order_for(user: User, number: str) -> Order:
    """The only way to fetch a player's order. Somebody else's looks like none at all."""
    if order := records(user).filter(number=number).first():
        return order
    raise Refusal("no_such_order", _("There is no such order."), status=404)


def can_be_paid(order: Order) -> bool:
    return order.status == Order.Status.PENDING and order.expires_at > clock.now() and not order.is_clearing


def outlook(order: Order) -> str:
    """Whether the beans of an unpaid order may still come. Empty while it simply waits to be paid."""
    if order.channel == Offline.id and order.status == Order.Status.FAILED:
        return _(
            "Staff rejected this order, so it will bring no beans. If you did pay, tell them its number."
        )
    if order.status == Order.Status.FAILED and (order.is_clearing or not order.checkout):
        return _("The payment did not go through, so this order will bring no beans.")
    if order.is_claimed:
        return _("You have said that you paid. Staff will confirm it, even after the order's time is up.")
    if order.status == Order.Status.PENDING:
        on_its_way = _("Your payment is on its way, which can take some days. The beans arrive when it does.")
        return on_its_way if order.is_clearing else ""
    return _(
        "If you did pay, the beans still arrive once the payment is confirmed. "
        "Quote the order number to staff."
    )


def how_to_pay(order: Order) -> dict[str, str]:
    """A `url`, a `qr` or `instructions`, while it can be paid. The rest of a checkout is the adapter's."""
    if not can_be_paid(order):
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
            refund.is_for_break,
            refund.created_at,
        )
        for refund in order.refunds.order_by("pk")
    ]
