"""Offline transfers: what one member of staff may approve, and what stays on their list."""

import pytest

from bowang.core.errors import Refusal
from tests.support.beans import set_beans
from tests.support.bills import make_order
from tests.support.recharge import payer, pending_order, set_policy
from wallet import ledger
from wallet.models import Order
from wallet.recharge import approvals, limits, orders, payers, polling

DAY = 24 * 3600

pytestmark = pytest.mark.usefixtures("clock", "broker", "sound_ledger")


@pytest.fixture
def player(guest):
    return payer(set_beans(guest(), 0))


@pytest.fixture
def clerk(staff):
    return staff("finance")


def credits(staff, order):
    approvals.approve(staff=staff, order=order)
    return order.status == "paid"


def test_one_clerk_cannot_approve_thirty_cancelled_orders(player, clerk, staff):
    cancelled = [make_order(player, price=328_00, beans=1, status="cancelled") for _order in range(30)]
    assert [credits(clerk, each) for each in cancelled] == [True] + [False] * 29
    with pytest.raises(Refusal, match="Another member"):
        credits(clerk, cancelled[1])
    assert (ledger.balance(player.pk).free, approvals.awaiting_second().count()) == (1, 29)
    assert credits(staff("finance"), cancelled[1])
    approvals.reject(staff=clerk, order=cancelled[2], reason="No money came")
    assert (ledger.balance(player.pk).free, approvals.awaiting_second().count()) == (2, 27)


def test_a_clerks_threshold_is_for_all_players_together_and_for_a_day(guest, clerk, clock):
    set_policy(approve_alone=60_00)
    placed = [pending_order(guest(), 30_00) for _order in range(3)]
    assert [credits(clerk, each) for each in placed] == [True, True, False]
    clock.advance(DAY)
    assert credits(clerk, placed[2])


def test_whoever_prices_a_pack_cannot_mint_with_it_alone(player, staff, clerk, client, clock):
    client.force_login(admin := staff("admin"))
    pack = {"name": "Bargain", "beans": 1_000_000, "price": "0.01", "currency": "CNY", "on_sale": "on"}
    client.post("/admin/wallet/pack/add/", pack)
    small, large = make_order(player), make_order(player, price=1, beans=1_000_000)
    clock.advance(2 * DAY)
    assert [credits(admin, small), credits(admin, large), credits(clerk, large)] == [True, False, True]


@pytest.mark.parametrize("safeguard", ["limit", "break"])
def test_a_players_own_safeguards_need_a_second_person_too(player, clerk, client, safeguard):
    order = pending_order(player)
    if safeguard == "limit":
        payers.set_limits(user=player, amounts={"month": order.price - 1})
    else:
        payers.exclude(user=player, days=1)
    client.force_login(clerk)
    path = f"/admin/wallet/order/{order.pk}/approve/"
    assert "must approve it too" in client.get(path).text
    assert "Awaiting a second approval" in client.post(path, follow=True).text
    assert "<b>1</b> Offline orders awaiting a second approval" in client.get("/admin/").text
    assert ledger.balance(player.pk).free == 0


@pytest.mark.parametrize("end", ["expiry", "break"])
def test_an_order_that_the_player_says_is_paid_waits_for_staff(player, clerk, client, clock, end):
    said, _unsaid = pending_order(player), pending_order(player)
    client.force_login(player)
    client.post(f"/wallet/orders/{said}/note/")
    if end == "break":
        payers.exclude(user=player, days=30)
    clock.advance(4 * DAY)
    polling.do_what_is_due()
    assert "Staff will confirm it" in client.get(f"/wallet/orders/{said}/").text
    assert limits.allowances(player)[0].used == said.price
    client.force_login(clerk)
    [line] = client.get("/admin/").context["waiting"]
    assert (line.number, list(client.get(line.url).context["cl"].result_list)) == (1, [said])
    approvals.reject(staff=clerk, order=said, reason="No money came")
    assert (approvals.waiting().count(), limits.allowances(player)[0].used) == (0, 0)


def test_a_player_can_say_so_after_expiry_and_take_it_back(player):
    order = make_order(player, status="expired")
    orders.annotate(order=order, note="尾号 8866")
    assert list(approvals.waiting()) == [order]
    orders.cancel(order=order)
    assert not approvals.waiting()


def test_a_rejected_order_promises_nothing(player, clerk, client):
    orders.annotate(order=(order := pending_order(player)), note="尾号 8866")
    approvals.reject(staff=clerk, order=order, reason="No money came")
    client.force_login(player)
    page = client.get(f"/wallet/orders/{order}/").text
    assert ("will bring no beans" in page, "No money came" in page, "arrive" in page) == (True, True, False)
    client.post(f"/wallet/orders/{order}/note/")
    assert (Order.objects.get().status, approvals.waiting().count()) == ("failed", 0)
