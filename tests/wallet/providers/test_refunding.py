"""Money going back, with each provider."""

from dataclasses import replace

import pytest

from bowang.core.errors import Refusal
from tests.support.beans import set_beans
from tests.support.providers.buying import BEANS, PRICE, buy, standing
from tests.support.recharge import set_policy
from wallet import debts
from wallet.models import Mismatch, Refund
from wallet.providers import remote
from wallet.recharge import polling, refund_problems, refunds


@pytest.fixture
def order(fake):
    bought = buy(fake.id)
    fake.notice(fake.pay(bought)).send()
    return bought


@pytest.fixture
def refund(order, staff):
    finance = staff("finance")
    return lambda amount=PRICE: refunds.ask(staff=finance, order=order, amount=amount, reason="Asked")


def statuses():
    return list(Refund.objects.order_by("pk").values_list("status", flat=True))


def test_a_refund_in_part_and_then_of_the_rest(fake, order, refund, poll):
    for amount, beans in [(2_05, 40_000), (4_00, 0)]:
        refund(amount)
        poll()
        assert fake.refund_notice(fake.refunds[-1]).send().status_code < 300
        assert standing(order) == ("paid", beans)
    polling.ask(order)
    assert [each.amount for each in fake.refunds] == [2_05, 4_00]
    assert (statuses(), standing(order)) == (["done", "done"], ("paid", 0))
    assert not Mismatch.objects.exists()


def test_a_refund_that_times_out_is_asked_for_again(fake, refund, poll, monkeypatch):
    refund()
    with monkeypatch.context() as patch:
        patch.setattr(remote, "TIMEOUT_SECONDS", 0.05)
        patch.setattr(fake, "hangs", True)
        poll()
    assert (statuses(), fake.refunds) == (["pending"], [])
    poll()
    assert statuses() == ["done"]


@pytest.mark.parametrize("notice_first", [True, False])
def test_a_refund_whose_answer_was_lost_is_not_made_twice(fake, order, refund, poll, notice_first):
    refund(1_00)
    fake.loses_refund_answers = True
    poll()
    assert statuses() == ["pending"]
    fake.first_answers = {}  # Stripe forgets idempotency keys after a day.
    if notice_first:
        fake.refund_notice(fake.refunds[0]).send()
        assert statuses() == ["done"]
    poll()
    assert (statuses(), len(fake.refunds), standing(order)) == (["done"], 1, ("paid", BEANS - 10_000))


@pytest.mark.parametrize(("end", "beans"), [("done", 0), ("failed", BEANS)])
def test_a_pending_refund_holds_the_beans_until_it_ends(fake, order, refund, poll, end, beans):
    fake.new_refunds = "pending"
    refund()
    poll(), poll()
    assert (statuses(), standing(order)) == (["pending"], ("paid", 0))
    fake.refunds[0].state = end
    poll()
    assert (statuses(), standing(order), len(fake.refunds)) == ([end], ("paid", beans), 1)


def test_a_refused_refund_gives_the_beans_back(fake, order, refund, poll):
    fake.refuses_refunds = True
    refund()
    poll()
    assert (statuses(), standing(order), order.returned) == (["failed"], ("paid", BEANS), 0)


def test_a_refused_refund_is_on_the_opening_page_with_its_cause(fake, refund, poll, opening_page, client):
    fake.refuses_refunds = True
    made = refund()
    poll()
    [cause] = opening_page()["Refunds that a provider refused"]
    assert "NOT_ENOUGH" in cause or "charge_disputed" in cause
    client.post(f"/admin/wallet/refund/{made.pk}/seen/", {"note": "Paid at the counter"})
    assert opening_page() == {}


@pytest.mark.parametrize("fake", ["alipay"], indirect=True)
def test_alipays_refusals_end_a_refund(fake, order, refund, poll):
    for code in (
        *("NOT_ALLOW_PARTIAL_REFUND", "CUSTOMER_VALIDATE_ERROR", "ONLINE_TRADE_VOUCHER_NOT_ALLOW_REFUND"),
        *("REASON_TRADE_STATUS_INVALID", "REFUND_FEE_ERROR", "INVALID_PARAMETER"),
    ):
        fake.refund_error = f"ACQ.{code}"
        refund(1_00)
        poll()
        assert (standing(order), refund_problems.refused().get().cause) == (
            ("paid", BEANS),
            fake.refund_error,
        )


def test_staff_can_ask_about_a_refund_with_an_unknown_error_and_abandon_it(
    fake, order, refund, poll, opening_page, client
):
    fake.refund_error = "NEVER_SEEN"
    page = f"/admin/wallet/refund/{refund().pk}/"
    poll()
    [cause] = opening_page()["Refunds held up at a provider"]
    assert (cause in ("NEVER_SEEN", "APIError 500"), standing(order)) == (True, ("paid", 0))
    assert f"{page}abandon/" in client.get(f"{page}change/").text
    fake.refund_error, fake.first_answers = None, {}
    assert "has not made this refund" in client.post(f"{page}ask/", follow=True).text
    client.post(f"{page}abandon/", {"reason": "Stuck"})
    poll()
    assert (statuses(), standing(order), fake.refunds, opening_page()) == (
        ["declined"],
        ("paid", BEANS),
        [],
        {},
    )


def test_a_refund_is_abandoned_only_on_the_providers_word(fake, order, refund, poll, staff):
    made, clerk = refund(), staff("finance")
    fake.loses_refund_answers = True
    poll()
    for fake.outage, said in [((404, {}, "<html>"), "did not answer"), (None, "cannot be abandoned")]:
        with pytest.raises(Refusal, match=said):
            refund_problems.abandon(staff=clerk, refund=made, reason="Stuck")
    assert (statuses(), standing(order), refund_problems.held_up().count()) == (["done"], ("paid", 0), 0)


def test_a_refund_that_is_made_as_it_is_abandoned_still_takes_its_beans_once(fake, order, refund, staff):
    in_flight = refund(1_00)
    refund_problems.abandon(staff=staff("finance"), refund=Refund.objects.get(), reason="Stuck")
    polling.pursue(in_flight)
    fake.refund_notice(fake.refunds[0]).send()
    assert (standing(order), order.returned) == (("paid", BEANS - 10_000), 1_00)


def test_a_refund_left_undecided_does_not_outlast_a_chargeback(fake, order, refund, poll, staff):
    set_policy(refund_alone=0)
    proposed = refund()
    fake.refund_notice(fake.refund_in_console(fake.visit(order), PRICE)).send()
    poll(4 * 24 * 3600)
    refunds.review(staff=proposed.asked_by, refund=proposed, approve=False)
    poll()
    assert standing(order) == ("paid", 0)


@pytest.mark.parametrize("fake", ["alipay", "wechat"], indirect=True)
def test_a_refusal_that_is_not_signed_releases_nothing(fake, refund, poll):
    fake.refuses_refunds = fake.forges_answers = True
    refund()
    poll()
    assert statuses() == ["pending"]


@pytest.mark.parametrize("fake", ["stripe", "wechat"], indirect=True)
@pytest.mark.parametrize("news", [("done", "failed"), ("failed", "done")])
def test_a_refunds_failure_is_final_in_either_order(fake, order, refund, poll, news):
    fake.new_refunds = "pending"
    refund()
    poll()
    for state in news:
        fake.refund_notice(replace(fake.refunds[0], state=state)).send()
    assert (statuses(), standing(order)) == (["failed"], ("paid", BEANS))


def test_a_refund_waits_while_the_channel_has_another_account(fake, refund, poll, settings, read_account):
    changes = {"SECRET_KEY": "sk_live_another"} if fake.id == "stripe" else {"APP_ID": "2"}
    settings.MERCHANTS = {fake.id: read_account(fake.id, **changes)}
    refund()
    fake.calls = 0
    poll()
    assert (statuses(), fake.calls) == (["pending"], 0)


@pytest.mark.parametrize("spent", [0, 50_000])
def test_a_chargeback_takes_the_beans_and_what_was_spent_becomes_a_debt(fake, order, spent):
    set_beans(order.user, BEANS - spent)
    made = fake.refund_in_console(fake.visit(order), PRICE)
    fake.refund_notice(made).send(), fake.refund_notice(made).send()
    assert (standing(order), debts.of(order.user_id)) == (("paid", 0), spent)
    assert Refund.objects.values_list("is_chargeback", "amount").get() == (True, PRICE)


def test_a_chargeback_after_the_halls_own_refund_takes_only_its_part(fake, order, refund, poll):
    refund(1_00)
    poll()
    fake.refund_notice(fake.refund_in_console(fake.visit(order), 2_00)).send()
    assert (standing(order), order.returned) == (("paid", BEANS - 30_000), 3_00)


def test_a_chargeback_may_be_heard_of_before_its_payment(fake, poll):
    order = buy(fake.id)
    payment = fake.notice(trade := fake.pay(order))
    fake.refund_notice(fake.refund_in_console(trade, PRICE)).send()
    payment.send()
    poll()
    assert (standing(order), order.returned) == (("paid", 0), PRICE)


@pytest.mark.parametrize("how_ours_ends", ["done", "failed"])
def test_a_chargeback_that_crosses_the_halls_refund_takes_its_whole_part(
    fake, order, refund, poll, how_ours_ends
):
    refund(1_00)
    theirs = PRICE if how_ours_ends == "failed" else 2_00
    fake.refund_notice(fake.refund_in_console(fake.visit(order), theirs)).send()
    fake.refuses_refunds = how_ours_ends == "failed"
    poll(30)
    if how_ours_ends == "done":
        fake.refund_notice(fake.refunds[-1]).send()
    poll(), poll()
    assert statuses() == [how_ours_ends, "done"]
    assert Refund.objects.get(is_chargeback=True).amount == theirs
    assert standing(order) == ("paid", 0 if how_ours_ends == "failed" else BEANS - 30_000)
