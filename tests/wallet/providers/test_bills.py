"""Each provider's bills, fetched unasked or uploaded, and the fixes that need the provider's word."""

from datetime import date

import pytest

from bowang.core.errors import Refusal
from bowang.core.models import JournalEntry
from tests.support.beans import set_beans
from tests.support.providers.buying import BEANS, PRICE, buy, standing
from tests.support.providers.fake import Trade
from tests.support.recharge import set_policy
from wallet import debts, tasks
from wallet.bills.bill import Bill, Line, Period
from wallet.models import BillDay, Mismatch, Order
from wallet.providers import addresses
from wallet.providers.contract import Unreachable
from wallet.recharge import mismatches, reconciliation, refund_problems, refunds

HOUR, DAY = 3600, 24 * 3600
THE_15TH, THE_16TH = date(2027, 1, 15), date(2027, 1, 16)
with_files = pytest.mark.parametrize("fake", ["alipay", "wechat"], indirect=True)


@pytest.fixture
def order(fake):
    """Paid at 16:00 on the 15th."""
    bought = buy(fake.id)
    fake.notice(fake.pay(bought)).send()
    bought.refresh_from_db()
    return bought


@pytest.fixture
def wait(clock):
    def later(seconds=DAY):
        clock.advance(seconds)
        tasks.poll_reversals()

    return later


@pytest.fixture
def fix(staff):
    clerk = staff("finance")
    return lambda service, **which: service(
        staff=clerk, mismatch=Mismatch.objects.get(closed_at=None, **which), note="checked"
    )


def upload(order, day=THE_15TH, *, listed=True, refund=""):
    lines = (
        {Line(order.number, f"T{order}", order.price, order.currency, refund=refund): day} if listed else {}
    )
    return reconciliation.reconcile(Bill(order.channel, lines, Period(day, day)))


def still_open():
    return list(Mismatch.objects.filter(closed_at=None).values_list("kind", flat=True))


def test_each_days_bill_is_reconciled_once_when_it_is_ready(fake, order, wait):
    fake.trades["SHOP1"] = Trade("SHOP1", 9_00, {}, state="paid", paid_at=order.paid_at)
    for seconds, runs in [(18 * HOUR - 1, 0), (1, 1), (2 * HOUR, 1)]:
        wait(seconds)
        assert JournalEntry.objects.filter(action="bill.fetch", details__payments=1).count() == runs
    assert (still_open(), standing(order)) == ([], ("paid", BEANS))


@pytest.mark.parametrize("notice", ["never", "before", "after"])
def test_a_refund_made_in_the_console_takes_its_beans_once_and_unasked(fake, order, wait, notice):
    made = fake.refund_in_console(fake.visit(order), 2_00)
    if notice == "before":
        fake.refund_notice(made).send()
    wait()
    if notice == "after":
        fake.refund_notice(made).send()
    wait()
    assert (standing(order), order.returned, still_open()) == (("paid", BEANS - 20_000), 2_00, [])


def test_two_console_refunds_with_one_notice_take_no_more_than_both(fake, order, wait):
    *_first, last = [fake.refund_in_console(fake.visit(order), 1_00) for _refund in range(2)]
    fake.refund_notice(last).send()
    wait()
    assert standing(order) == ("paid", BEANS - 20_000)


def test_the_halls_own_refunds_take_nothing_more_whichever_day_they_are_made(fake, order, wait, poll, staff):
    for fake.new_refunds in ("pending", "done"):
        refunds.ask(staff=staff(), order=order, amount=1_00, reason="Asked")
        poll(60 if fake.new_refunds == "pending" else 9 * HOUR)
        fake.refunds[0].state = "failed"
    poll(HOUR)
    for _day in range(2):
        wait(22 * HOUR)
        # A bill still lists a refund that failed later, which is for staff to look at.
        assert (standing(order), "missing_there" in still_open()) == (("paid", BEANS - 10_000), False)


def test_an_abandoned_refund_that_was_made_after_all_takes_its_beans(fake, order, wait, staff):
    refund = refunds.ask(staff=staff(), order=order, amount=1_00, reason="Asked")
    refund_problems.abandon(staff=staff(), refund=refund, reason="Stuck")
    fake._repay(refund.number, fake.visit(order), 1_00)
    wait()
    assert (standing(order), still_open()) == (("paid", BEANS - 10_000), [])


def test_no_clerk_can_make_a_console_refund_keep_its_beans(fake, order, wait, fix, staff):
    set_policy(refund_alone=0)
    made = fake.refund_in_console(fake.visit(order), PRICE)
    upload(order, refund=made.number)
    fix(mismatches.dismiss, kind="missing_here")
    proposed = refunds.ask(staff=staff("finance"), order=order, amount=PRICE, reason="To hold the order")
    wait()
    refunds.review(staff=proposed.asked_by, refund=proposed, approve=False)
    wait()
    assert standing(order) == ("paid", 0)


def test_a_payment_that_polling_missed_is_credited_from_the_days_bill(fake, wait):
    fake.pay(order := buy(fake.id))
    Order.objects.update(status="expired", due_at=None)
    wait()
    assert (standing(order), still_open()) == (("paid", BEANS), [])


def test_a_payment_that_the_provider_does_not_have_is_left_to_staff(fake, order, wait):
    fake.visit(order).state = "open"
    wait(3 * DAY)
    assert (standing(order), still_open()) == (("paid", BEANS), ["missing_there"])


@with_files
@pytest.mark.parametrize("fault", ["bills_are_late", "garbles_bills", "forges_answers"])
def test_a_bill_that_is_late_or_damaged_is_fetched_again(fake, order, wait, fault):
    fake.refund_in_console(fake.visit(order), PRICE)
    setattr(fake, fault, True)
    wait()
    assert (standing(order), still_open()) == (("paid", BEANS), [])
    setattr(fake, fault, False)
    wait(HOUR)
    assert standing(order) == ("paid", 0)


def test_a_bill_that_cannot_be_fetched_for_days_reaches_the_opening_page(fake, order, wait, opening_page):
    fake.outage = 503, {}, ""
    wait()
    assert opening_page() == {}
    wait(3 * DAY)
    assert "503" in opening_page()["Daily bills that could not be fetched"][0]
    fake.outage = None
    wait(HOUR)
    assert opening_page() == {}


@with_files
def test_a_bill_is_fetched_from_nobody_but_the_provider(fake, channels, order, wait):
    fake.download_site = channels["stripe"].url
    wait()
    assert channels["stripe"].calls == 0
    assert "not the provider's" in BillDay.objects.get().trouble


def test_which_download_addresses_are_the_providers():
    def checked(url, gateway="https://api.pay.example/gateway"):
        return addresses.download(url, gateway=gateway, domains=["pay.example"])

    assert checked("http://bills.pay.example/file?a=1") == "https://bills.pay.example/file?a=1"
    for host in (
        "repay.example",
        "bills.pay.example.other.example",
        "a@bills.pay.example",
        "bills.pay.example:81",
    ):
        with pytest.raises(Unreachable):
            checked(f"https://{host}/file")
    for url, gateway in [
        ("ftp://bills.pay.example/", "https://api.pay.example"),
        ("https://bills.pay.example/", "https://other.example"),
    ]:
        with pytest.raises(Unreachable):
            checked(url, gateway)


def test_an_order_paid_on_the_15th_and_heard_of_on_the_16th_is_not_missing_on_the_16th(fake, poll):
    fake.pay(order := buy(fake.id))
    poll(9 * HOUR)
    assert standing(order) == ("paid", BEANS)
    assert upload(order, THE_16TH, listed=False).findings == []
    assert [kind for kind, _line in upload(order, THE_15TH, listed=False).findings] == ["missing_there"]


def test_a_line_of_a_bill_credits_only_if_the_provider_confirms_it(fake, fix):
    fake.visit(order := buy(fake.id))
    upload(order)
    for fake.outage, said in [((502, {}, ""), "did not answer"), (None, "holds no payment")]:
        with pytest.raises(Refusal, match=said):
            fix(mismatches.credit)
    fake.pay(order, amount=1)
    with pytest.raises(Refusal, match="does not fit"):
        fix(mismatches.credit)
    assert (standing(order), still_open()) == (("pending", 0), ["missing_here"])
    fake.pay(order, amount=PRICE)
    fix(mismatches.credit)
    assert (standing(order), still_open()) == (("paid", BEANS), [])


def test_beans_are_not_taken_back_for_a_payment_that_the_provider_has(fake, order, fix):
    upload(order, listed=False)
    with pytest.raises(Refusal, match="was paid"):
        fix(mismatches.take_back)
    assert standing(order) == ("paid", BEANS)


@pytest.fixture
def taken_back(fake, order, fix, settings):
    """By mistake, while the hall had no account to ask with. The player had spent all but 500."""
    set_beans(order.user, 500)
    upload(order, listed=False)
    accounts, settings.MERCHANTS = settings.MERCHANTS, dict.fromkeys(settings.MERCHANTS)
    fix(mismatches.take_back)
    settings.MERCHANTS = accounts
    assert debts.of(order.user_id) == BEANS - 500


def test_a_mistaken_take_back_is_raised_by_the_bill_and_can_be_undone(
    fake, order, taken_back, wait, fix, client, staff
):
    wait()
    assert still_open() == ["taken_back"]
    fake.visit(order).state = "open"
    with pytest.raises(Refusal, match="holds no payment"):
        fix(mismatches.give_back)
    fake.visit(order).state = "paid"
    client.force_login(staff("admin"))
    client.post(f"/admin/wallet/mismatch/{Mismatch.objects.latest('pk').pk}/give_back/", {"note": "Sorry"})
    assert (standing(order), debts.of(order.user_id), order.returned) == (("paid", 500), 0, 0)
    assert upload(order).findings == []
    found = client.get("/admin/core/journalentry/", {"q": order.number}).context["cl"].result_list
    assert {each.action for each in found} == {"mismatch.take_back", "mismatch.give_back"}


def test_undoing_a_take_back_leaves_out_what_was_refunded_meanwhile(fake, order, taken_back, wait, fix):
    fake.refund_in_console(fake.visit(order), PRICE)
    wait()
    fix(mismatches.give_back, kind="taken_back")
    wait(600)
    assert (standing(order), debts.of(order.user_id)) == (("paid", 0), BEANS - 500)
