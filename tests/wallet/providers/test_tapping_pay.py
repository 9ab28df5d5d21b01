"""The order's page and its Pay button, on each kind of device."""

from urllib.parse import urlsplit

import pytest
from django.test import Client

from tests.support.callers import Caller
from tests.support.providers.buying import BEANS, PRICE, buy, standing
from tests.support.recharge import new_pack, payer, set_policy
from wallet.models import Order
from wallet.recharge import orders

COMPUTER, PHONE = "Mozilla/5.0 (Windows NT 10.0)", "Mozilla/5.0 (iPhone) Mobile/15E148"
IN_WECHAT = f"{PHONE} MicroMessenger/8.0.50"


@pytest.fixture
def wechat(channels):
    return channels["wechat"]


@pytest.fixture
def device(guest):
    """One player's browsers. The hall's cap leaves room for one order."""
    user, offer = payer(guest()), new_pack(PRICE, BEANS).offer
    set_policy(daily_cap=PRICE)

    class Device(Client):
        def __init__(self, name):
            super().__init__(headers={"User-Agent": name})
            self.force_login(user)

        def order(self, channel="wechat"):
            self.post("/wallet/shop/buy/", {"offer": offer, "channel": channel})
            return Order.objects.latest("pk")

        def page(self, order):
            return self.get(f"/wallet/orders/{order}/").text

        def tap(self, order):
            return self.get(f"/wallet/orders/{order}/pay/")

    return Device


def test_pay_leads_to_the_provider_only_while_the_order_can_be_paid(fake, device):
    order = (phone := device(PHONE)).order(fake.id)
    page = phone.page(order)
    assert (f'href="/wallet/orders/{order}/pay/"' in page, fake.url in page) == (True, False)
    tapped = phone.tap(order)
    assert (tapped.url.startswith(fake.url), tapped["Referrer-Policy"]) == (True, "origin")
    orders.cancel(order=order)
    assert phone.tap(order).url == f"/wallet/orders/{order}/"


def test_each_tap_fetches_a_live_h5_link_in_any_language(wechat, device, clock):
    order = (phone := device(PHONE)).order()
    for phone.cookies["django_language"] in ("zh-hans", "zh-hant"):
        clock.advance(15 * 60)
        assert not wechat.is_live(order.checkout["url"])
        assert wechat.is_live(phone.tap(order).url)


def test_the_api_gives_a_live_h5_link_without_asking_on_every_read(wechat, clock):
    order = buy("wechat", on_phone=True)
    clock.advance(6 * 60)
    wechat.calls, caller = 0, Caller(order.user)
    for _read in range(3):
        assert wechat.is_live(caller("get", f"wallet/orders/{order}/")["checkout"]["url"])
    assert wechat.calls == 1


def test_a_tap_that_gets_no_link_returns_to_the_order(wechat, device):
    order = (phone := device(PHONE)).order()
    wechat.outage = 502, {}, ""
    assert "did not answer" in phone.get(f"/wallet/orders/{order}/pay/", follow=True).text
    wechat.outage = None
    wechat.pay(order)
    assert "Receipt" in phone.get(f"/wallet/orders/{order}/pay/", follow=True).text


@pytest.mark.parametrize(
    ("name", "is_told"), [(PHONE, True), (COMPUTER, False), ("MicroMessenger MacWechat", False)]
)
def test_a_phone_that_is_shown_a_code_is_told_that_it_needs_a_second_device(wechat, device, name, is_told):
    wechat.grants_h5 = False
    page = (browser := device(name)).page(browser.order())
    assert ("pay-qr" in page, "second device" in page, "Open in browser" in page) == (True, is_told, False)


@pytest.mark.parametrize(("first", "then"), [(COMPUTER, PHONE), (PHONE, IN_WECHAT), (IN_WECHAT, COMPUTER)])
def test_an_order_from_another_device_is_replaced_by_one_that_works_here(wechat, device, first, then):
    old, here = device(first).order(), device(then)
    assert "Order again here" in here.page(old)
    assert here.tap(old).url == f"/wallet/orders/{old}/"
    new = here.order()
    assert (standing(old)[0], old.due_at, new.status, here.order()) == ("cancelled", None, "pending", new)
    assert "Order again here" not in here.page(new)


def test_an_order_that_was_paid_on_another_device_is_not_replaced(wechat, device):
    wechat.pay(old := device(COMPUTER).order())
    assert (device(PHONE).order(), standing(old)[0]) == (old, "paid")


def test_inside_wechat_a_player_signs_in_and_is_shown_its_payment_sheet(wechat, device, poll):
    order = (app := device(IN_WECHAT)).order()
    assert "Open in browser" not in app.page(order)
    poll()
    for _tap in range(2):
        back = wechat.sign_in(app.tap(order).url)
        page = app.get(back)
        trade = wechat.open_sheet(page.context["asked"])
    assert (trade.number, trade.amount, trade.asked["payer"]) == (order.number, PRICE, {"openid": "oPlayer"})
    assert "frame-src weixin:" in page["Content-Security-Policy"]
    assert "OfTheFake" not in page.text
    assert "pay again" in app.get(back, follow=True).text
    wechat.notice(wechat.pay(order)).send()
    assert standing(order) == ("paid", 10_000 + BEANS)


def test_a_sign_in_counts_only_in_the_browser_that_began_it(wechat, device):
    order = (app := device(IN_WECHAT)).order()
    back = wechat.sign_in(app.tap(order).url)
    for browser, address in [(device(IN_WECHAT), back), (app, f"{urlsplit(back).path}?state=豆&code=1")]:
        assert browser.get(address).url == f"/wallet/orders/{order}/"
    assert wechat.calls == 0


def test_a_merchant_without_jsapi_hears_of_it(wechat, device, opening_page):
    wechat.grants_jsapi = False
    order = (app := device(IN_WECHAT)).order()
    assert "refused this order" in app.get(wechat.sign_in(app.tap(order).url), follow=True).text
    assert "NO_AUTH" in opening_page()["Orders that a provider refused in the last day"][0]


def test_without_an_app_secret_the_player_is_sent_to_a_browser(wechat, device, settings, read_account):
    settings.MERCHANTS |= {"wechat": read_account("wechat", APP_SECRET="")}
    order = (app := device(IN_WECHAT)).order()
    assert "Open in browser" in app.page(order)
    assert wechat.is_live(device(PHONE).tap(order).url)
