import pytest

from bowang.core.errors import Refusal
from lobby.privacy import services as privacy
from tests.support.beans import set_beans
from tests.support.callers import Caller
from tests.support.recharge import new_pack, paid_order, payer, payment_of, pending_order, set_policy
from wallet import ledger
from wallet.models import Mismatch, Order, OwnLimit, Payer
from wallet.providers.contract import Chargeback
from wallet.recharge import chargebacks, orders, payers, refunds

DAY = 24 * 3600

pytestmark = pytest.mark.usefixtures("clock", "broker", "sound_ledger")


def refusal(user, price=1):
    with pytest.raises(Refusal) as raised:
        pending_order(user, price)
    return raised.value.details.get("period", raised.value.code)


def test_only_a_registered_adult_can_pay(guest, client):
    set_policy(offline_instructions="Pay Mei.")
    user, wish = guest(), {"offer": new_pack().offer, "channel": "offline"}
    caller = Caller(user)
    assert caller.refused("post", "wallet/orders/", **wish) == (403, "guest")
    assert caller.refused("put", "wallet/limits/adult/") == (403, "guest")
    user.username = "lin"
    user.save()
    client.force_login(user)
    assert wish["offer"] not in client.post("/wallet/shop/adult/", follow=True).text
    assert caller.refused("post", "wallet/orders/", **wish) == (403, "not_adult")
    assert wish["offer"] in client.post("/wallet/shop/adult/", {"adult": "on"}, follow=True).text
    assert caller("post", "wallet/orders/", **wish)["status"] == "pending"


def test_caps_count_pending_orders_and_turn_with_the_halls_calendar(guest, clock):
    set_policy(daily_cap=100_00, monthly_cap=150_00)
    user = guest()
    paid_order(user, 60_00)
    waiting = pending_order(user, 40_00)
    assert refusal(user) == "day"
    clock.advance(8 * 3600)  # Midnight.
    assert refusal(user, 60_01) == "month"
    paid_order(user, 50_00)
    assert refusal(user) == "month"
    orders.cancel(order=waiting)
    paid_order(user, 40_00)
    clock.advance(16 * DAY - 1)
    assert refusal(user) == "month"
    clock.advance(1)
    assert paid_order(user, 100_00)


@pytest.mark.parametrize("higher", [50_00, None])
def test_a_limit_falls_at_once_and_rises_after_a_day(guest, clock, higher):
    caller = Caller(user := payer(guest()))
    assert caller("patch", "wallet/limits/", day=10_00)["day"]["left"] == 10_00
    caller("patch", "wallet/limits/", day=higher)
    clock.advance(DAY - 1)
    assert caller("patch", "wallet/limits/", day=higher)["day"]["limit"] == 10_00
    assert refusal(user, 10_01) == "day"
    clock.advance(1)
    assert pending_order(user, 50_00)
    assert refusal(user, 450_01) == "day"


def test_lowering_a_limit_takes_back_a_raise_and_a_larger_raise_waits_afresh(guest, clock):
    caller = Caller(guest())
    caller("patch", "wallet/limits/", day=10_00, month=10_00)
    caller("patch", "wallet/limits/", day=20_00, month=20_00)
    clock.advance(DAY - 1)
    caller("patch", "wallet/limits/", day=0, month=90_00)
    clock.advance(1)
    standing = caller("get", "wallet/limits/")
    assert (standing["day"]["limit"], standing["month"]["limit"]) == (0, 10_00)


def test_the_limits_page_takes_what_people_type_and_refuses_the_rest(guest, client):
    client.force_login(guest())
    assert "¥29.90" in client.post("/wallet/limits/", {"day": "￥２９。９ "}, follow=True).text
    for bad in ("-1", "1e999999999", "nan", "1.234", "9" * 5000, "many"):
        assert "errorlist" in client.post("/wallet/limits/", {"day": bad}).text
    assert "rises to ¥50.00" in client.post("/wallet/limits/", {"day": "50"}, follow=True).text
    assert OwnLimit.objects.get(period="day").amount == 29_90


@pytest.mark.parametrize(
    ("day", "month", "said"),
    [("50", "20", "¥20.00 is also the most for a day"), ("600", "", "¥500.00 still holds"), ("20", "50", "")],
)
def test_a_limit_that_can_have_no_effect_is_pointed_out(guest, client, day, month, said):
    client.force_login(guest())
    _saved, *remarks = client.post("/wallet/limits/", {"day": day, "month": month}, follow=True).context[
        "messages"
    ]
    assert [said in str(each) for each in remarks] == ([True] if said else [])


def test_a_pack_above_the_caps_is_refused_and_one_that_they_fall_below_is_not_offered(client, staff, guest):
    set_policy(offline_instructions="Pay Mei.")
    client.force_login(staff("admin"))
    pack = {"name": "Chest", "beans": 1, "currency": "CNY", "on_sale": "on"}
    assert "at most ¥500.00" in client.post("/admin/wallet/pack/add/", pack | {"price": "500.01"}).text
    client.post("/admin/wallet/pack/add/", pack | {"price": "500"})
    caller = Caller(guest())
    assert [each["price"] for each in caller("get", "wallet/shop/")["packs"]] == [500_00]
    set_policy(daily_cap=499_00)
    assert caller("get", "wallet/shop/")["packs"] == []
    assert "cost more than a player may pay<small>Chest" in client.get("/admin/").text


def test_a_break_cancels_orders_and_cannot_be_shortened(guest, clock, client):
    client.force_login(user := guest())
    pending_order(user)
    assert "tick the box" in client.post("/wallet/limits/break/", {"days": 7}, follow=True).text
    client.post("/wallet/limits/break/", {"days": 7, "understood": "on"})
    assert Order.objects.get().status == "cancelled"
    assert "/wallet/shop/" not in client.get("/wallet/").text
    assert Caller(user).refused("post", "wallet/limits/break/", days=1) == (409, "cannot_shorten")
    assert Caller(user).refused("post", "wallet/limits/break/", days=10**30) == (400, "invalid")
    clock.advance(7 * DAY - 1)
    assert refusal(user) == "excluded"
    clock.advance(1)
    assert pending_order(user)


def test_nobody_pays_with_a_debt(guest):
    order = paid_order(user := guest())
    set_beans(user, 0)
    chargebacks.take(channel="offline", chargeback=Chargeback(order.transaction, "dispute", order.price))
    assert refusal(user) == "in_debt"


def test_deletion_waits_for_a_refund_and_staff_see_a_payment_after_it(guest, staff):
    user, finance = guest(), staff("finance")
    refund = refunds.ask(staff=finance, order=paid_order(user), amount=10_00, reason="")
    waiting = pending_order(user)
    orders.annotate(order=waiting, note="Lin")
    payers.set_limits(user=user, amounts={"day": 99_00})
    kept = payers.export(user)
    assert [each["payer_note"] for each in kept["orders"]] == ["", "Lin"]
    assert [each["amount"] for each in (*kept["refunds"], *kept["limits"])] == [10_00, 99_00]
    with pytest.raises(Refusal, match="refund"):
        privacy.delete(user=user)
    assert Order.objects.get(pk=waiting.pk).status == "pending"

    refunds.conclude(channel="offline", number=refund.number, state="done")
    privacy.delete(user=user)
    waiting.refresh_from_db()
    assert (waiting.status, waiting.payer_note) == ("cancelled", "")
    assert (Payer.objects.count(), OwnLimit.objects.count()) == (0, 0)

    assert orders.credit(channel="offline", payment=payment_of(waiting))
    assert [(each.kind, each.order_number) for each in Mismatch.objects.all()] == [
        ("deleted", waiting.number)
    ]
    refunds.ask(staff=finance, order=waiting, amount=waiting.price, reason="")
    assert ledger.balance(user.pk).total == 0
