"""An order's life, with each provider."""

from datetime import timedelta

import pytest

from bowang.core import clock as hall_clock
from bowang.core.errors import Refusal
from tests.support.providers.buying import BEANS, PRICE, buy, standing
from wallet.models import Mismatch, Notice, Order
from wallet.notice_views import LONGEST_NOTICE
from wallet.providers import remote
from wallet.providers.contract import Unreachable
from wallet.recharge import limits, orders, payers, polling, refunds

PAID, WAITING = ("paid", BEANS), ("pending", 0)
HOUR = 3600


def only(*channels):
    return pytest.mark.parametrize("fake", channels, indirect=True)


def test_a_notice_credits_once_however_often_it_comes(fake, poll):
    order = buy(fake.id)
    trade = fake.pay(order)
    assert (trade.amount, standing(order)) == (PRICE, WAITING)
    notice = fake.notice(trade)
    for each in (notice, notice, fake.notice(trade, age=1)):
        reply = each.send()
        assert (reply.status_code, reply.content) == (
            (200, b"success") if fake.id == "alipay" else (204, b"")
        )
        assert standing(order) == PAID
    poll()
    polling.ask(order)
    assert (standing(order), order.transaction) == (PAID, trade.transaction)
    assert not Mismatch.objects.exists()


def test_polling_alone_credits(fake, poll, caplog):
    order = buy(fake.id)
    poll()
    fake.visit(order)
    poll()
    assert standing(order) == WAITING
    fake.pay(order)
    poll()
    assert (standing(order), order.due_at, caplog.text) == (PAID, None, "")


@pytest.mark.parametrize("failure_first", [True, False])
def test_success_and_failure_in_either_order_is_paid(fake, failure_first):
    order = buy(fake.id)
    trade = fake.visit(order)
    trade.state = "closed"
    failure, success = fake.notice(trade), fake.notice(fake.pay(order))
    if failure_first:
        failure.send()
        assert standing(order) == ("failed", 0)
    success.send()
    failure.send()
    assert standing(order) == PAID


@pytest.mark.parametrize("by", ["notice", "polling"])
def test_a_payment_after_expiry_is_honoured(fake, poll, by):
    order = buy(fake.id)
    fake.outage = 502, {}, "<html>Bad gateway</html>"
    poll(HOUR)
    assert standing(order) == ("expired", 0)
    fake.outage = None
    trade = fake.pay(order)
    fake.notice(trade).send() if by == "notice" else poll(HOUR)
    assert standing(order) == PAID


def test_an_outage_of_days_does_not_end_the_polling(fake, poll):
    fake.pay(order := buy(fake.id))
    fake.outage = 502, {}, ""
    poll(72 * HOUR)
    fake.outage = None
    poll(HOUR)
    assert standing(order) == PAID


@pytest.mark.parametrize("status", ["expired", "cancelled"])
def test_an_abandoned_order_is_closed_at_the_provider_and_then_left_alone(fake, poll, status):
    order = buy(fake.id)
    trade = fake.visit(order)
    if status == "cancelled":
        orders.close(order=order, status=Order.Status.CANCELLED)
    poll(60 if status == "cancelled" else HOUR)
    assert trade.state == "closed"
    poll(HOUR)
    assert (standing(order), order.due_at) == ((status, 0), None)


@pytest.mark.parametrize("by", ["notice", "polling"])
def test_an_order_keeps_the_providers_time_of_payment(fake, poll, clock, by):
    order, paid_at = buy(fake.id), hall_clock.now()
    trade = fake.pay(order)
    clock.advance(9 * HOUR)
    fake.notice(trade).send() if by == "notice" else poll(0)
    assert (standing(order), order.paid_at, order.credited_at) == (
        PAID,
        paid_at,
        paid_at + timedelta(hours=9),
    )


@pytest.mark.parametrize("site", ["http://192.168.1.5:8000", "https://localhost", "http://hall.example"])
def test_a_hall_that_is_not_on_public_https_sells_and_refunds_by_polling(fake, poll, staff, site):
    fake.pay(order := buy(fake.id, site=site))
    poll()
    assert standing(order) == PAID
    refunds.ask(staff=staff(), order=order, amount=PRICE, reason="Asked")
    poll()
    assert order.refunds.get().status == "done"


@only("alipay", "wechat")
def test_a_hall_on_public_https_asks_for_notices(fake):
    assert fake.visit(buy(fake.id)).asked["notify_url"] == f"https://hall.example/pay/notify/{fake.id}/"


def used_today(order):
    return limits.allowances(order.user)[0].used


def test_a_cancelled_order_counts_until_the_provider_has_closed_it(fake, poll):
    trade = fake.visit(order := buy(fake.id))
    orders.cancel(order=order)
    fake.outage = 502, {}, ""
    poll()
    assert (trade.state, used_today(order)) == ("open", PRICE)
    fake.outage = None
    poll()
    assert (trade.state, used_today(order)) == ("closed", 0)


@only("alipay")
def test_a_link_that_cannot_be_closed_counts_until_it_expires(fake, poll):
    orders.cancel(order=(order := buy(fake.id)))
    poll(34 * 60)
    assert used_today(order) == PRICE
    poll(60)
    assert used_today(order) == 0


@pytest.mark.parametrize("paid_first", [True, False])
def test_only_a_payment_made_during_a_break_goes_straight_back(fake, poll, clock, client, paid_first):
    order = buy(fake.id)
    if paid_first:
        fake.pay(order)
    clock.advance(1)
    payers.exclude(user=order.user, days=7)
    if not paid_first:
        fake.pay(order)
    for _round in range(2):
        poll()
        assert standing(order) == ("paid", BEANS if paid_first else 0)
    assert fake.repaid(fake.visit(order)) == (0 if paid_first else PRICE)
    client.force_login(order.user)
    assert ("during your break" in client.get(f"/wallet/orders/{order}/").text) != paid_first


def test_a_notice_that_the_provider_did_not_sign_is_refused(fake):
    order = buy(fake.id)
    trade = fake.pay(order)
    good = fake.notice(trade)
    bodies = [good.body.replace(b"a", b"b", 1), b"", b"\xff\x00", b"[" * 100_000, b"a=b&" * 1000]
    signing = [name for name in good.headers if name not in ("Content-Type", "Wechatpay-Signature-Type")]
    bad = [
        fake.notice(trade, forged=True),
        *(good._replace(body=body) for body in bodies),
        *(
            good._replace(headers=good.headers | {name: value})
            for name in signing
            for value in ("", "²é", "9" * 5000, "t=1,v1=é")
        ),
    ]
    assert {each.send().status_code for each in bad} == {400}
    assert (standing(order), Notice.objects.count()) == (WAITING, 0)


def test_a_stale_notice_is_refused_except_by_alipay_which_resends_for_a_day(fake):
    order = buy(fake.id)
    trade = fake.pay(order)
    fake.notice(trade, age=301).send()
    assert standing(order) == (PAID if fake.id == "alipay" else WAITING)
    fake.notice(trade, age=200).send()
    assert standing(order) == PAID


@pytest.mark.parametrize(("change", "kind"), [({"amount": 1}, "amount"), ({"is_anothers": True}, "merchant")])
def test_a_payment_that_is_not_the_orders_is_left_to_staff(fake, change, kind):
    order = buy(fake.id)
    assert fake.notice(fake.pay(order, **change)).send().status_code < 300
    assert standing(order) == WAITING
    assert list(Mismatch.objects.values_list("kind", "order_number")) == [(kind, order.number)]


@only("alipay", "wechat")
def test_an_answer_that_the_provider_did_not_sign_is_not_believed(fake):
    order = buy(fake.id)
    fake.pay(order)
    fake.forges_answers = True
    with pytest.raises(Unreachable, match="not signed"):
        polling.ask(order)
    assert standing(order) == WAITING


@only("stripe", "wechat")
def test_a_timeout_at_the_start_fails_the_order(fake, monkeypatch):
    monkeypatch.setattr(remote, "TIMEOUT_SECONDS", 0.05)
    fake.hangs = True
    with pytest.raises(Refusal, match="Nothing was charged"):
        buy(fake.id)
    assert Order.objects.values_list("status", "due_at").get() == ("failed", None)


@only("alipay")
def test_starting_with_alipay_calls_nobody(fake):
    assert buy(fake.id).checkout["url"].startswith(f"{fake.url}/gateway.do?")
    assert fake.calls == 0


def test_a_query_that_times_out_is_asked_again(fake, poll, monkeypatch, caplog):
    order = buy(fake.id)
    fake.pay(order)
    with monkeypatch.context() as patch:
        patch.setattr(remote, "TIMEOUT_SECONDS", 0.05)
        patch.setattr(fake, "hangs", True)
        poll()
    assert standing(order) == WAITING
    assert f"No answer about {order}" in caplog.text
    poll()
    assert standing(order) == PAID


def test_an_answer_that_makes_no_sense_is_no_answer(fake):
    order = buy(fake.id)
    for fake.outage in [(200, {}, ""), (200, {}, "[]"), (200, {}, "{}"), (500, {}, "{}"), (400, {}, "[1]")]:
        with pytest.raises(Unreachable):
            polling.ask(order)


def test_a_provider_that_is_down_is_tried_once_a_round(channels, poll):
    down = channels["wechat"]
    buy("wechat"), buy("wechat")
    channels["alipay"].pay(order := buy("alipay"))
    down.outage, down.calls = (503, {}, ""), 0
    poll()
    assert (standing(order), down.calls) == (PAID, 1)


def test_an_order_outlives_its_channel(fake, poll, settings, caplog):
    order = buy(fake.id)
    notice = fake.notice(fake.pay(order))
    settings.MERCHANTS = dict.fromkeys(settings.MERCHANTS)
    assert notice.send().status_code == 400
    poll(25 * HOUR)
    assert (standing(order), order.due_at) == (("expired", 0), None)
    assert [record.levelname for record in caplog.records] == ["WARNING"]
    with pytest.raises(Refusal, match="cannot be bought"):
        buy(fake.id)


@only("alipay", "wechat")
def test_the_chinese_channels_take_only_yuan(fake):
    with pytest.raises(Refusal, match="cannot be bought"):
        buy(fake.id, currency="USD")


def test_the_route_takes_only_small_posts_for_outside_channels(channels, client):
    def post(channel, body=b"{}"):
        return client.post(f"/pay/notify/{channel}/", body, content_type="application/json").status_code

    assert client.get("/pay/notify/stripe/").status_code == 405
    assert (post("offline"), post("nobody"), post("stripe")) == (404, 404, 400)
    assert post("stripe", b" " * (LONGEST_NOTICE + 1)) == 413
