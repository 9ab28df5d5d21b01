import re

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from tests.support.callers import Caller
from tests.support.recharge import Till, new_pack, paid_order, payer, payment_of, pending_order, set_policy
from wallet import ledger
from wallet.models import Order, Pack
from wallet.providers.registry import PROVIDERS
from wallet.recharge import orders, polling, refunds

pytestmark = pytest.mark.usefixtures("clock", "broker", "sound_ledger")


@pytest.fixture
def till(monkeypatch):
    monkeypatch.setitem(PROVIDERS, "till", Till())
    return PROVIDERS["till"]


@pytest.fixture
def lin(guest, client):
    client.force_login(user := payer(guest()))
    return user


def buy(client, pack, channel="till", **headers):
    form = {"offer": pack.offer, "channel": channel, "price": 1}
    return client.post("/wallet/shop/buy/", form, follow=True, headers=headers)


def test_the_shop_is_out_of_sight_until_a_channel_has_something_to_sell(client, lin):
    pack = new_pack()
    assert "/wallet/shop/" not in client.get("/wallet/").text
    assert "cannot be bought" in buy(client, pack, "offline").text
    set_policy(offline_instructions="Pay Mei.")
    assert "/wallet/shop/" in client.get("/wallet/").text
    assert "/wallet/shop/" not in client.get("/").text
    set_policy(currency="HKD")
    assert Caller(lin)("get", "wallet/shop/") == {"packs": [], "channels": [], "takes_codes": False}
    assert "cannot be bought" in buy(client, pack, "offline").text


def test_a_double_tap_makes_one_order_at_the_servers_price(client, lin, till):
    pack = new_pack()
    buy(client, pack, **{"User-Agent": "iPhone Mobile"})
    page = buy(client, pack).text
    order, [visit] = Order.objects.get(), till.visits
    assert (order.price, visit.on_phone) == (30_00, True)
    assert visit.notify_url == "http://testserver/pay/notify/till/"
    assert visit.return_url == f"http://testserver/wallet/orders/{order}/"
    assert client.get(re.search(r'href="([^"]*/pay/)"', page)[1]).url == f"https://till.test/{order}"
    assert "pay-qr" in page
    assert Caller(lin)("get", f"wallet/orders/{order}/")["checkout"].keys() == {"url", "qr"}


@pytest.mark.parametrize("change", [{"price": 60_00}, {"beans": 1}, {"on_sale": False}])
def test_a_pack_that_changed_since_it_was_shown_is_refused(client, lin, till, change):
    shown = new_pack()
    Pack.objects.update(**change)
    assert "packs have changed" in buy(client, shown).text
    assert not Order.objects.exists()


def test_bad_wishes_and_a_silent_provider_are_refused(lin, till):
    caller, offer = Caller(lin), new_pack().offer
    for channel in ("code", "nobody"):
        assert caller.refused("post", "wallet/orders/", offer=offer, channel=channel) == (409, "not_on_sale")
    for bad in ("\0", "\ud800", "9" * 99, [], None):
        assert caller.refused("post", "wallet/orders/", offer=bad, channel="till") == (400, "invalid")
    till.is_down = True
    assert caller.refused("post", "wallet/orders/", offer=offer, channel="till") == (
        503,
        "provider_unreachable",
    )
    assert caller("get", "wallet/limits/")["day"]["used"] == 0


def test_few_orders_wait_at_once_and_cancelling_closes_one_at_the_provider(lin, till):
    caller, wish = Caller(lin), {"offer": new_pack().offer, "channel": "till"}
    first, *_others = [pending_order(lin, channel="till") for _order in range(orders.MOST_PENDING)]
    assert caller.refused("post", "wallet/orders/", **wish) == (409, "too_many_orders")
    cancelled = caller("delete", f"wallet/orders/{first}/")
    assert (cancelled["status"], cancelled["checkout"]) == ("cancelled", {})
    polling.do_what_is_due()
    assert till.closed == [first.number]
    assert caller("post", "wallet/orders/", **wish)["status"] == "pending"


def test_the_return_page_never_credits(client, lin, till):
    order = pending_order(lin, channel="till")
    till.paid.add(order.number)
    assert "Awaiting payment" in client.get(f"/wallet/orders/{order}/?trade_status=TRADE_SUCCESS").text
    assert ledger.balance(lin.pk).free == 10_000


def test_inside_wechat_the_player_is_sent_to_a_browser(client, lin, till):
    page = buy(client, new_pack(), **{"User-Agent": "MicroMessenger/8.0"}).text
    assert "Open in browser" in page
    assert "/pay/" not in page


def test_an_order_is_its_owners_alone(client, lin, guest):
    order, caller = pending_order(guest()), Caller(lin)
    for method in ("get", "put", "delete"):
        assert caller.refused(method, f"wallet/orders/{order}/") == (404, "no_such_order")
    for method, action in [(client.get, ""), (client.post, "cancel/"), (client.post, "note/")]:
        assert "no such order" in method(f"/wallet/orders/{order}/{action}", follow=True).text
    assert caller("get", "wallet/orders/")["results"] == []
    assert Order.objects.get().status == "pending"


def test_an_offline_order_takes_a_reference_and_becomes_a_receipt(client, lin, staff):
    set_policy(offline_instructions="<b>Pay Mei</b>", refund_alone=0)
    order, caller = pending_order(lin), Caller(lin)
    url = f"/wallet/orders/{order}/"
    assert "&lt;b&gt;Pay Mei" in client.post(f"{url}note/", {"payer_note": " 林\0 <i> "}, follow=True).text
    assert "at most 100" in client.post(f"{url}note/", {"payer_note": "x" * 101}, follow=True).text
    assert Order.objects.get().payer_note == "林 <i>"
    orders.credit(channel="offline", payment=payment_of(order))
    assert caller.refused("put", f"wallet/orders/{order}/", payer_note="late") == (409, "not_pending")
    assert caller.refused("delete", f"wallet/orders/{order}/") == (409, "already_paid")
    refunds.ask(staff=staff(), order=order, amount=10_00, reason="for staff only")
    receipt = client.get(url).text
    assert all(
        words in receipt for words in ("Receipt", "¥30.00", "¥10.00", "Refund under way", "林 &lt;i&gt;")
    )
    assert "for staff only" not in receipt
    assert [each["status"] for each in caller("get", f"wallet/orders/{order}/")["refunds"]] == ["pending"]
    assert url in client.get("/wallet/").text


def test_records_are_paged_at_a_flat_cost(client, lin, clock):
    def cost():
        with CaptureQueriesContext(connection) as queries:
            return client.get("/wallet/orders/"), client.get("/api/v1/wallet/orders/").json(), len(queries)

    paid_order(lin, price=1)
    *_replies, few = cost()
    for _order in range(30):
        clock.advance(600)
        paid_order(lin, price=1)
    page, listed, many = cost()
    assert (many, len(listed["results"]), page.text.count('id="order-')) == (few, 30, 30)
    assert "before=" in page.text
