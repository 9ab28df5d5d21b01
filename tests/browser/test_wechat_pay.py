"""Paying with WeChat Pay's fake, through a real browser's redirects."""

import pytest
from playwright.sync_api import expect

from tests.support.office import PASSWORD
from tests.support.providers.wechat import FakeWeChat

OPEN_THE_SHOP = """
from wallet.models import Pack
Pack.objects.create(name="A small bag", beans=6000, price=600)
"""
PHONE = "Mozilla/5.0 (iPhone) Mobile/15E148"
# As in WeChat's app, it comes after the page has loaded.
ADD_BRIDGE = """() => {
  window.WeixinJSBridge = { invoke: (name, asked, then) => (window.sheet = { name, asked, then }) };
  document.dispatchEvent(new Event("WeixinJSBridgeReady"));
}"""


@pytest.fixture
def wechat():
    yield (fake := FakeWeChat())
    fake.stop()


@pytest.fixture
def hall(new_hall, wechat):
    account = {f"BOWANG_WECHAT_{name}": value for name, value in wechat.environment.items()}
    running = new_hall(no_proxy="127.0.0.1", **account).start()
    assert running.run("shell", "-c", OPEN_THE_SHOP).returncode == 0
    return running


def test_a_player_reaches_the_h5_cashier_in_a_browser_and_then_pays_inside_wechat(phone, wechat):
    player = phone(user_agent=PHONE)
    player.goto("/account/register/")
    player.fill("[name=username]", "payer")
    player.fill("[name=password]", PASSWORD)
    with player.expect_navigation():
        player.press("[name=password]", "Enter")
    player.goto("/wallet/shop/")
    player.get_by_label("I am at least 18").check()
    player.get_by_role("button", name="Confirm").tap()
    player.locator("label", has_text="A small bag").tap()
    player.get_by_role("button", name="Place the order").tap()
    player.get_by_role("link", name="Pay with WeChat Pay").tap()
    player.get_by_text("Cashier").wait_for()
    player.go_back()

    app = phone(user_agent=f"{PHONE} MicroMessenger/8.0.50", storage_state=player.context.storage_state())
    app.goto(player.url)
    app.get_by_role("button", name="Order again here").tap()
    for answer in ("fail", "ok"):
        app.get_by_role("link", name="Pay with WeChat Pay").tap()
        app.wait_for_url("**/pay/?code=*")
        app.evaluate(ADD_BRIDGE)
        assert app.evaluate("sheet.name") == "getBrandWCPayRequest"
        trade = wechat.open_sheet(app.evaluate("sheet.asked"))
        app.evaluate("answer => sheet.then({ err_msg: `get_brand_wcpay_request:${answer}` })", answer)
        if answer == "fail":
            app.get_by_text("could not take the payment").wait_for()
            app.get_by_role("link", name="Back to your order").tap()
    app.get_by_role("heading", name="Your order").wait_for()
    trade.state = "paid"
    expect(app.locator("#balance")).to_have_text("16,000", timeout=30_000)
    assert [each.state for each in wechat.trades.values()] == ["closed", "paid"]
