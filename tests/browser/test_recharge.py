import secrets

from playwright.sync_api import expect

from tests.support.office import PASSWORD, enter_office

OPEN_THE_SHOP = """
from bowang.core.models import Policy
from wallet.models import Pack
Policy.objects.update_or_create(defaults={"offline_instructions": "Pay at the counter."})
Pack.objects.create(name="A small bag", beans=6000, price=600)
"""


def test_a_player_orders_and_sees_finance_approve_and_refund_without_a_reload(phone, hall):
    assert hall.run("shell", "-c", OPEN_THE_SHOP).returncode == 0
    player, finance = phone(), phone()
    player.goto("/account/register/")
    player.fill("[name=username]", f"payer-{secrets.token_hex(3)}")
    player.fill("[name=password]", PASSWORD)
    with player.expect_navigation():
        player.press("[name=password]", "Enter")
    player.goto("/wallet/shop/")
    player.get_by_label("I am at least 18").check()
    player.get_by_role("button", name="Confirm").tap()
    player.locator("label", has_text="A small bag").tap()
    player.get_by_role("button", name="Place the order").tap()
    expect(player.get_by_text("Pay at the counter.")).to_be_visible()
    expect(player.locator("#balance")).to_have_text("10,000")
    number = player.locator(".quoted").inner_text()
    player.evaluate("window.neverReloaded = true")

    enter_office(finance, hall, "finance")
    finance.get_by_role("link", name="Offline orders to approve").tap()
    finance.get_by_role("link", name=number).tap()
    finance.get_by_role("link", name="Approve", exact=True).tap()
    finance.get_by_role("button", name="Confirm").tap()
    expect(player.locator("#balance")).to_have_text("16,000", timeout=20_000)
    player.get_by_role("heading", name="Receipt").wait_for()
    finance.get_by_role("link", name="Make a refund").wait_for()

    # Whoever approved an order alone may not refund it alone.
    order_page, finance = finance.url, phone()
    enter_office(finance, hall, "finance")
    finance.goto(order_page)
    finance.get_by_role("link", name="Make a refund").tap()
    finance.get_by_label("Reason").fill("Ordered by mistake")
    finance.get_by_role("button", name="Confirm").tap()
    player.get_by_text("Refund under way").wait_for()
    finance.get_by_role("link", name="Mark as paid back").tap()
    finance.get_by_role("button", name="Confirm").tap()
    player.get_by_text("Refunded", exact=True).wait_for()
    expect(player.locator("#balance")).to_have_text("10,000")
    assert player.evaluate("window.neverReloaded")
