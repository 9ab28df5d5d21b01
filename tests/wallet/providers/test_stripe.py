import traceback
from datetime import timedelta
from importlib import import_module

import pytest
from django.apps import apps
from django.db import connection

from bowang.core import clock as hall_clock
from bowang.core.errors import Refusal
from tests.support.beans import set_beans
from tests.support.providers.buying import BEANS, PRICE, buy, standing
from tests.support.providers.fake import Trade
from tests.support.recharge import set_policy
from wallet import debts, tasks
from wallet.models import Mismatch, Notice, Order, Pack
from wallet.providers.contract import Payment, Unreachable
from wallet.providers.stripe import Stripe
from wallet.recharge import orders, polling, reconciliation, refunds


@pytest.fixture
def fake(channels):
    return channels["stripe"]


@pytest.fixture
def order(fake):
    bought = buy("stripe", currency="USD")
    fake.notice(fake.pay(bought)).send()
    return bought


@pytest.mark.parametrize(("end", "then"), [("succeeded", ("paid", BEANS)), ("failed", ("failed", 0))])
def test_a_completed_session_may_still_be_waiting_for_its_money(fake, end, then):
    order = buy("stripe")
    paid = fake.session(fake.pay(order))
    unpaid = paid | {"payment_status": "unpaid"}
    fake.event("checkout.session.completed", unpaid).send()
    assert standing(order) == ("pending", 0)
    fake.event(f"checkout.session.async_payment_{end}", paid if end == "succeeded" else unpaid).send()
    assert standing(order) == then


@pytest.mark.parametrize(
    ("end", "key_reads_payments", "then"),
    [("paid", True, ("paid", BEANS)), ("paid", False, ("paid", BEANS)), ("bounced", True, ("failed", 0))],
)
def test_polling_alone_sees_a_delayed_payment_to_its_end(fake, poll, client, end, key_reads_payments, then):
    fake.key_reads_payments = key_reads_payments
    trade = fake.pay(order := buy("stripe"), state="clearing")
    for days in (1, 1, 12):
        poll(days * 24 * 3600)
        assert standing(order) == ("pending", 0)
    client.force_login(order.user)
    page = client.get(f"/wallet/orders/{order}/").text
    assert ("on its way" in page, "/pay/" in page, 'form="cancel"' in page) == (True, False, False)
    with pytest.raises(Refusal, match="on its way"):
        orders.cancel(order=order)
    trade.state = end
    poll(3600)
    assert (standing(order), order.due_at) == (then, None)


def test_upgrading_takes_up_a_delayed_payment_that_was_given_up(fake, poll):
    fake.pay(order := buy("stripe"))
    Order.objects.update(status="expired", due_at=None)
    import_module("wallet.migrations.0003_earlier_payments").fill(apps, connection.schema_editor())
    poll(5 * 24 * 3600)
    assert standing(order) == ("paid", BEANS)


def test_a_pack_under_the_minimum_says_so_to_the_player_and_to_staff(fake, opening_page):
    fake.least = PRICE + 1
    with pytest.raises(Refusal, match="costs too little") as raised:
        buy("stripe")
    assert (raised.value.code, raised.value.status) == ("below_minimum", 409)
    [cause] = opening_page()["Orders that a provider refused in the last day"]
    assert "一袋豆子" in cause
    assert "amount_too_small" in cause


def test_a_pack_is_not_priced_under_the_minimum_in_silence(fake, client, staff):
    client.force_login(staff("admin"))
    pack = {"name": "Tiny", "beans": 1, "price": "0.49", "currency": "USD", "on_sale": "on"}
    for instructions, saved in [("", 0), ("Pay at the counter.", 1)]:
        set_policy(currency="USD", offline_instructions=instructions)
        page = client.post("/admin/wallet/pack/add/", pack | {"name": f"Tiny {saved}"}, follow=True)
        assert ("no payment under US$0.50" in page.text, Pack.objects.count()) == (True, saved)


@pytest.mark.parametrize("by", ["notice", "polling"])
def test_a_won_dispute_clears_the_debt_and_gives_the_rest_back(fake, order, by):
    set_beans(order.user, 500)
    dispute = fake.dispute(fake.visit(order))
    dispute["evidence"] = {"uncategorized_text": "证" * 20_000}
    for dispute["status"], beans, debt in [
        ("warning_needs_response", 500, 0),
        ("needs_response", 0, BEANS - 500),
        ("under_review", 0, BEANS - 500),
        ("won", 500, 0),
        ("won", 500, 0),
        ("under_review", 500, 0),
    ]:
        fake.event("charge.dispute.updated", dispute).send() if by == "notice" else tasks.poll_reversals()
        assert (standing(order), debts.of(order.user_id)) == (("paid", beans), debt)
    assert order.returned == 0
    assert order.refunds.get().standing == "Reversal cancelled"


def test_a_dispute_whose_win_is_heard_first_takes_nothing(fake, order):
    dispute = fake.dispute(fake.visit(order))
    fake.event("charge.dispute.closed", dispute | {"status": "won"}).send()
    fake.event("charge.dispute.created", dispute).send()
    assert (standing(order), order.returned) == (("paid", BEANS), 0)


def test_polling_tells_the_dashboards_refunds_from_the_halls(fake, order, staff, poll):
    refunds.ask(staff=staff(), order=order, amount=1_00, reason="Asked")
    poll()
    fake.refund_in_console(Trade("elsewhere", 9_00, {}), 9_00)
    theirs = fake.refund_in_console(fake.visit(order), 2_00)
    tasks.poll_reversals(), tasks.poll_reversals()
    assert standing(order) == ("paid", BEANS - 30_000)
    theirs.state = fake.refunds[0].state = "failed"
    tasks.poll_reversals()
    assert standing(order) == ("paid", BEANS)


def test_a_hall_that_has_sold_nothing_asks_about_no_disputes(fake):
    tasks.poll_reversals()
    assert fake.calls == 0


@pytest.mark.parametrize("asked", [{}, {"metadata[bowang_hall]": "another"}])
def test_the_accounts_other_business_is_ignored(fake, asked):
    assert fake.notice(Trade("elsewhere", 9_00, asked, state="paid")).send().status_code == 204
    assert fake.event("customer.created", {"object": "customer"}).send().status_code == 204
    assert (Notice.objects.count(), Mismatch.objects.count()) == (0, 0)


def test_payments_are_this_halls_paid_sessions_in_the_span_from_every_page(fake, clock):
    fake.pay(buy("stripe"))
    clock.advance(60)
    since, paid = hall_clock.now(), [fake.pay(buy("stripe")) for _ in range(3)]
    buy("stripe")
    fake.trades["elsewhere"] = Trade("elsewhere", 9_00, {}, since.timestamp(), "paid")
    clock.advance(60)
    fake.pay(buy("stripe"))
    span = since, since + timedelta(seconds=60)
    expected = [Payment(each.number, each.transaction, "test", PRICE, "CNY") for each in paid]
    assert list(Stripe().payments(*span)) == expected
    fake.outage = 500, {}, ""
    with pytest.raises(Unreachable):
        list(Stripe().payments(*span))


def test_a_payment_that_crosses_midnight_is_missing_on_neither_day(fake, clock):
    clock.advance(8 * 3600 - 60)
    order, eve = buy("stripe"), hall_clock.today()
    trade = fake.visit(order)
    clock.advance(120)
    fake.notice(fake.pay(order)).send()
    for day, payments in [(hall_clock.today(), []), (eve, [trade.transaction])]:
        report = reconciliation.reconcile(reconciliation.fetch(channel="stripe", first=day, last=day))
        assert ([line.transaction for line in report.bill.payments], report.findings) == (payments, [])


def test_a_key_that_stripe_quotes_goes_no_further(order, settings, read_account, caplog):
    secret = "sk_test_" + "Revoked"
    settings.MERCHANTS |= {"stripe": read_account("stripe", SECRET_KEY=secret)}
    with pytest.raises(Unreachable) as raised:
        polling.ask(order)
    with pytest.raises(Refusal):
        buy("stripe")
    tasks.poll_reversals()
    assert caplog.text.count("AuthenticationError 401") == 2
    assert secret not in caplog.text + "".join(traceback.format_exception(raised.value))


def test_without_a_webhook_secret_no_notice_is_believed(fake, settings, read_account, poll):
    settings.MERCHANTS = {"stripe": read_account("stripe", WEBHOOK_SECRET="")}
    order = buy("stripe")
    assert fake.notice(fake.pay(order)).send().status_code == 400
    poll()
    assert standing(order) == ("paid", BEANS)
