import json
import sys
from datetime import UTC, date, datetime

import pytest
from django.core.management import call_command

from accounts import deletion
from bowang.core.errors import Refusal
from bowang.core.models import JournalEntry
from tests.support import bills
from tests.support.beans import set_beans
from tests.support.bills import Row, make_order, row_of
from wallet import debts, ledger
from wallet.bills import reading
from wallet.models import Entry, Mismatch, Order
from wallet.providers.contract import Chargeback, Payment, Provider, Unreachable
from wallet.providers.registry import PROVIDERS
from wallet.recharge import chargebacks, mismatches, orders, reconciliation, refunds

pytestmark = pytest.mark.usefixtures("clock", "sound_ledger")

HOUR = 3600
OTHER = Row("SHOP1", "9", 1_00)


@pytest.fixture
def player(guest):
    return set_beans(guest(), 0)


@pytest.fixture
def fix(staff):
    clerk = staff("finance")
    return lambda service, **which: service(
        staff=clerk, mismatch=Mismatch.objects.get(**which), note="checked"
    )


@pytest.fixture
def command(tmp_path, capsys):
    def run(channel, *rows):
        (tmp_path / "bill").write_text(getattr(bills, channel)(*rows))
        call_command("reconcile", channel, str(tmp_path / "bill"), "--json")
        return json.loads(capsys.readouterr().out)

    return run


def reconcile(channel, *rows):
    return reconciliation.reconcile(reading.read(channel, getattr(bills, channel)(*rows).encode()))


def still_open():
    return sorted(Mismatch.objects.filter(closed_at=None).values_list("kind", "order_number"))


@pytest.mark.parametrize("channel", ["alipay", "wechat"])
def test_it_lists_each_kind_changes_nothing_and_is_safe_to_repeat(channel, player, staff, command):
    good, absent, wrong, twice = (make_order(player, channel, paid=True) for _ in range(4))
    unpaid = make_order(player, channel)
    made = [refunds.ask(staff=staff(), order=good, amount=1_00, reason="x").number for _ in range(3)]
    for number in made:
        refunds.conclude(channel=channel, number=number, state="done")
    rows = [row_of(good), row_of(wrong, amount=3_00), row_of(unpaid), OTHER, row_of(twice, transaction="8")]
    rows += [
        row_of(good, amount=amount, refund=number) for amount, number in [(1_00, made[0]), (2_00, made[1])]
    ]
    rows += [row_of(good, amount=5_00, refund="BYHAND")]
    before = list(Order.objects.order_by("pk").values()), Entry.objects.count()
    for _ in range(2):
        assert command(channel, *rows) == {
            "provider": channel,
            "from": "2027-01-15",
            "to": "2027-01-15",
            "payments": 5,
            "paid": 94_00,
            "paid_by_currency": {"CNY": 94_00},
            "refunds": 3,
            "refunded": 8_00,
            "missing_here": [unpaid.number, "SHOP1"],
            "missing_there": [absent.number],
            "different_amount": [wrong.number],
            "other_merchant": [],
            "paid_twice": [twice.number],
            "taken_back": [],
            "refunds_missing_here": ["BYHAND"],
            "refunds_missing_there": [made[2]],
            "refunds_different_amount": [made[1]],
        }
        assert len(still_open()) == Mismatch.objects.count() == 8
    assert (list(Order.objects.order_by("pk").values()), Entry.objects.count()) == before


def test_the_bills_day_is_beijings_whatever_the_halls_zone(player, clock, settings):
    settings.TIME_ZONE = "America/Vancouver"
    made = []
    for seconds in (-16 * HOUR - 1, 1, 24 * HOUR - 1, 1):
        clock.advance(seconds)
        made.append(make_order(player, "alipay", paid=True).number)
    assert [line.order for _kind, line in reconcile("alipay").findings] == made[1:3]


@pytest.mark.parametrize("days", [(14, 15), (15, 14, 15)])
def test_a_payment_credited_after_midnight_is_not_missed_in_the_next_days_bill(player, days):
    order = make_order(player, "wechat", paid=True)
    rows = {14: row_of(order, time="2027-01-14 23:59:59"), 15: OTHER}
    for day in days:
        reconcile("wechat", rows[day])
    assert still_open() == [("missing_here", "SHOP1")]


def test_a_mismatch_closes_when_it_comes_right_and_opens_if_it_goes_wrong_again(player):
    order = make_order(player, "alipay")
    row = row_of(order)
    assert reconcile("alipay", row).new == 1
    orders.credit(channel="alipay", payment=Payment(order.number, row.transaction, "", order.price, "CNY"))
    assert (reconcile("alipay", row).came_right, still_open()) == (1, [])
    for rows, expected in [([], 1), ([row], 0), ([], 1)]:
        reconcile("alipay", *rows)
        assert still_open() == [("missing_there", order.number)] * expected


def test_a_bill_credits_nothing_where_there_is_no_provider_to_ask(player, fix):
    order = make_order(player, "wechat", merchant="1900000109/wxapp", status="expired")
    reconcile("wechat", row_of(order, transaction="4.2E+27"))
    reconcile("wechat", row_of(order, transaction="4207"))
    with pytest.raises(Refusal, match="Only the provider can confirm"):
        fix(mismatches.credit, transaction="4207")
    assert (len(still_open()), ledger.balance(player.pk).free) == (1, 0)


def test_a_payment_that_is_not_the_orders_cannot_be_credited(player, fix):
    short, foreign = make_order(player, "wechat"), make_order(player, "wechat", merchant="17/wxapp")
    orders.credit(channel="wechat", payment=Payment(short.number, "5", "", 1_00, "CNY"))
    reconcile("wechat", row_of(short, amount=1_00, transaction="5"), row_of(foreign), OTHER)
    for kind in ("amount", "merchant", "missing_here"):
        with pytest.raises(Refusal, match="does not fit"):
            fix(mismatches.credit, kind=kind)
    assert (len(still_open()), ledger.balance(player.pk).free) == (3, 0)


def test_nobody_fixes_a_mismatch_of_their_own(staff):
    clerk = staff("finance")
    reconcile("alipay", row_of(make_order(clerk, "alipay")))
    for service in (mismatches.credit, mismatches.dismiss):
        with pytest.raises(Refusal, match="your own order"):
            service(staff=clerk, mismatch=Mismatch.objects.get(), note="mine")


def test_taking_back_spent_beans_leaves_a_debt_and_the_mismatch_closed(player, fix):
    make_order(player, "alipay", paid=True)
    set_beans(player, 1_000)
    reconcile("alipay")
    fix(mismatches.take_back)
    assert (reconcile("alipay").new, still_open()) == (0, [])
    assert (ledger.balance(player.pk).free, debts.of(player.pk)) == (0, 2_000)


def test_each_refund_made_at_the_provider_takes_its_beans_once(player, fix):
    order = make_order(player, "alipay", paid=True)
    chargebacks.take(channel="alipay", chargeback=Chargeback(order.transaction, "notice", 10_00))
    rows = [row_of(order), *(row_of(order, amount=10_00, refund=number) for number in ("A", "B"))]
    reconcile("alipay", *rows)
    assert mismatches.close_those_come_right("alipay") == 0
    fix(mismatches.take_back, transaction="B")
    assert (reconcile("alipay", *rows).findings, ledger.balance(player.pk).free) == ([], 1_000)


class StandIn(Provider):
    is_set_up = True

    def __init__(self, *paid):
        self.paid, self.asked = paid, None

    def is_open(self, currency):
        return True

    def payments(self, since, until):
        self.asked = since, until
        for payment in self.paid:
            if isinstance(payment, Exception):
                raise payment
            yield payment


def test_the_command_is_in_the_audit_log(command):
    command("wechat", OTHER)
    entry = JournalEntry.objects.get(action="bill.reconcile")
    assert (entry.staff_id, entry.details["channel"], entry.details["found"]) == (None, "wechat", 1)


def test_a_payment_to_a_deleted_account_stays_listed_until_staff_close_it(player, office):
    order = make_order(player, "wechat")
    deletion.erase(player)
    orders.credit(channel="wechat", payment=Payment(order.number, "42", "", order.price, "CNY"))
    order.refresh_from_db()
    reconcile("wechat", row_of(order))
    assert still_open() == [("deleted", order.number)]
    finance, page = office("finance"), f"/admin/wallet/mismatch/{Mismatch.objects.get().pk}/"
    assert "Open the order and refund it" in finance.get(f"{page}change/").text
    finance.post(f"/admin/wallet/order/{order.pk}/refund/", {"amount": "30", "reason": "Deleted"})
    finance.post(f"{page}dismiss/", {"note": "Refunded"})
    assert (still_open(), order.refunds.get().beans) == ([], order.beans)


def test_stripe_is_asked_for_whole_days(player, monkeypatch, capsys):
    order = make_order(player, "stripe", paid=True)
    monkeypatch.setitem(PROVIDERS, "stripe", stripe := StandIn(Payment("BW1", "pi_1", "live", 5_00, "USD")))
    call_command("reconcile", "stripe", "--from", "2027-01-14", "--to", "2027/1/15")
    assert stripe.asked == (datetime(2027, 1, 13, 16, tzinfo=UTC), datetime(2027, 1, 15, 16, tzinfo=UTC))
    assert "Missing here: BW1, US$5.00" in capsys.readouterr().out
    assert still_open() == [("missing_here", "BW1"), ("missing_there", order.number)]


@pytest.mark.parametrize(("last", "cause"), [(15, "did not answer"), (14, "earlier date first")])
def test_half_a_list_or_a_backward_period_records_nothing(monkeypatch, last, cause):
    monkeypatch.setitem(PROVIDERS, "stripe", StandIn(Payment("BW1", "pi_1", "", 1, "USD"), Unreachable()))
    with pytest.raises(Refusal, match=cause):
        reconciliation.fetch(channel="stripe", first=date(2027, 1, 15), last=date(2027, 1, last))
    assert not Mismatch.objects.exists()


def test_the_command_explains_a_bad_file_in_a_line(tmp_path):
    reason = "Permission denied" if sys.platform == "win32" else "Is a directory"
    with pytest.raises(SystemExit, match=rf"^bowang: cannot read .* \({reason}\)\.$"):
        call_command("reconcile", "alipay", str(tmp_path))


def test_the_command_works_before_there_is_a_hall(new_hall, tmp_path):
    (tmp_path / "bill").write_text(bills.wechat(OTHER))
    summary = json.loads(new_hall().run("reconcile", "wechat", str(tmp_path / "bill"), "--json").stdout)
    assert (summary["payments"], summary["paid"], summary["missing_here"]) == (1, 1_00, ["SHOP1"])
