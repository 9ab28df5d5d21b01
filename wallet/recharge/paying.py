"""Start a payment when a player taps Pay, getting from the provider whatever it needs at that moment."""

from collections.abc import Callable
from contextlib import suppress
from datetime import timedelta
from functools import partial
from typing import TypeVar
from urllib.parse import urljoin

from django.core.cache import cache
from django.urls import reverse
from redis import RedisError

from bowang.core import clock
from bowang.core.errors import Refusal
from bowang.core.limits import Limit
from wallet.models import Order
from wallet.providers import wechat_sign_in
from wallet.providers.contract import Unreachable, Visit
from wallet.providers.registry import PROVIDERS
from wallet.providers.wechat import WeChat
from wallet.recharge import orders, polling, shop

Means = TypeVar("Means", str, dict[str, str])

_TAPS = Limit("pay", most=30, seconds=60)
_FRESH = timedelta(minutes=1)


def link(order: Order, visit: Visit) -> str | None:
    provider = PROVIDERS[order.channel]
    if "url" not in order.checkout or not provider.suits(order, visit):
        return None
    return _fetch(order, lambda: provider.link(order, visit))


def checkout(order: Order, visit: Visit) -> dict[str, str]:
    """For the API, which has no tap to wait for. Its `url` is at most a minute old, or left out."""
    ways = shop.how_to_pay(order)
    if WeChat().is_paid_in_app(order) and shop.can_be_paid(order):
        return {"url": urljoin(visit.return_url, reverse("pay_order", args=[order.number]))}
    if "url" in ways and clock.now() - order.created_at >= _FRESH:
        key = f"pay-link:{order}:{clock.now_ms() // 1000 // _FRESH.seconds}"
        renew = partial(_fetch, order, partial(PROVIDERS[order.channel].link, order, visit))
        del ways["url"]
        with suppress(Refusal, RedisError):
            if url := cache.get_or_set(key, renew, _FRESH.seconds):
                ways["url"] = url
    return ways


def in_app(order: Order, code: str) -> dict[str, str] | None:
    """For WeChat's app, given the code from its sign-in. The openid is not kept. Raises `Spent`."""
    wechat = WeChat()
    return _fetch(order, lambda: wechat.prepay(order, wechat_sign_in.openid(wechat.account, code)))


def _fetch(order: Order, get: Callable[[], Means]) -> Means | None:
    """None if the order has ended, here or at the provider."""
    if not shop.can_be_paid(order):
        return None
    _TAPS.spend(order.user_id)
    try:
        means = get()
    except Unreachable as error:
        raise orders.cannot_start(order, error) from None
    if not means:
        with suppress(Unreachable):
            polling.ask(order)
    # It may have been cancelled while the provider was answering.
    order.refresh_from_db()
    return means if means and shop.can_be_paid(order) else None
