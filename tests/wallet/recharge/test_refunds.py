import pytest

from bowang.core.errors import Refusal
from bowang.core.models import JournalEntry
from tests.support.beans import set_beans
from tests.support.bills import make_order
from tests.support.races import at_once
from wallet import ledger
from wallet.models import Refund
from wallet.recharge import approvals, manual_refunds, polling, refunds

pytestmark = pytest.mark.usefixtures("clock", "sound_ledger")


@pytest.fixture
def player(guest):
    return set_beans(guest(), 0)


@pytest.fixture
def clerk(staff):
    return staff("finance")


@pytest.fixture
def refund(clerk):
    return lambda order, amount, **more: refunds.ask(
        staff=clerk, order=order, amount=amount, reason="x", **more
    )


def refused(service, *args, **arguments):
    with pytest.raises(Refusal) as caught:
        service(*args, **arguments)
    return caught.value.code


def test_splitting_a_refund_does_not_get_round_the_second_approval(player, refund, clock):
    first, second = (make_order(player, price=100_00, paid=True) for _ in range(2))
    assert [refund(first, 60_00).status, refund(second, 40_00).status] == ["pending", "pending"]
    assert refund(second, 1).status == "proposed"
    clock.advance(24 * 3600 + 1)
    assert refund(first, 40_00).status == "pending"


def test_a_large_refund_waits_for_somebody_who_is_neither_asker_nor_payer(staff, clerk, refund):
    payer = set_beans(staff("finance"), 0)
    order = make_order(payer, price=200_00, paid=True)
    assert refused(refunds.ask, staff=payer, order=order, amount=1, reason="x") == "own_order"
    large = refund(order, 200_00)
    polling.do_what_is_due()
    assert (Refund.objects.get().status, ledger.balance(payer.pk).free) == ("proposed", 0)
    assert refused(refunds.review, staff=clerk, refund=large, approve=True) == "second_needed"
    assert refused(refunds.review, staff=payer, refund=large, approve=True) == "own_order"
    refunds.review(staff=staff("finance"), refund=large, approve=True)
    assert list(manual_refunds.owed()) == [large]
    assert refused(refunds.review, staff=clerk, refund=large, approve=False) == "already_decided"


def test_a_declined_refund_gives_the_beans_back(player, clerk, refund):
    order = make_order(player, price=200_00, paid=True)
    refunds.review(staff=clerk, refund=refund(order, 150_00), approve=False)
    order.refresh_from_db()
    assert (order.returned, ledger.balance(player.pk).free) == (0, 3_000)


def test_parts_take_back_exactly_the_orders_beans_even_when_one_fails(player, clerk, refund):
    order = make_order(player, price=7_00, beans=100, paid=True)
    parts = [refund(order, amount) for amount in (1, 1, 2_33, 2_33)]
    refunds.conclude(channel="offline", number=parts[0].number, state="failed")
    assert refused(refund, order, 2_34) == refused(refund, order, 0) == "bad_amount"
    refund(order, 2_33)
    for owed in manual_refunds.owed():
        manual_refunds.conclude(staff=clerk, refund=owed, is_paid=True)
    done = Refund.objects.filter(status="done")
    assert (sum(each.amount for each in done), sum(each.beans for each in done)) == (7_00, 100)
    assert ledger.balance(player.pk).free == 0


def test_spent_beans_cannot_be_refunded_but_the_rest_can(player, refund):
    order = make_order(player, paid=True)
    set_beans(player, 1_000)
    assert refused(refund, order, 10_01) == "beans_spent"
    assert (Refund.objects.count(), JournalEntry.objects.count()) == (0, 0)
    assert refund(order, 10_00).beans == 1_000


def test_an_unpaid_order_has_nothing_to_refund(player, refund):
    assert refused(refund, make_order(player), 1) == "bad_amount"


def test_two_staff_who_approve_a_transfer_together_credit_it_once(player, staff):
    order, clerks = make_order(player), [staff("finance"), staff("finance")]
    outcomes = at_once(*(lambda each=each: approvals.approve(staff=each, order=order) for each in clerks))
    assert [each.code for each in outcomes if each] == ["already_decided"]
    assert (ledger.balance(player.pk).free, JournalEntry.objects.count()) == (3_000, 1)
