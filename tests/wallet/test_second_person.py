"""No member of staff creates beans past the threshold alone, however they go about it."""

import uuid
from functools import partial

import pytest

from accounts import staffing
from bowang.core.errors import Refusal
from tests.support.hall_rules import save_settings
from tests.support.races import at_once
from tests.support.recharge import new_codes, payer, pending_order, set_policy
from wallet import adjustments, ledger
from wallet.recharge import approvals, codes, manual_refunds, refunds

pytestmark = pytest.mark.usefixtures("sound_ledger", "clock")


def adjust(staff, player, beans):
    return adjustments.ask(staff=staff, player=player, key=uuid.uuid4(), beans=beans, reason="why")


def redeem(user, code):
    try:
        return codes.redeem(user=user, typed=code, address="127.0.0.1").status
    except Refusal as refusal:
        return refusal.code


@pytest.mark.parametrize("role", ["finance", "admin"])
@pytest.mark.parametrize("price", [0, 1])
def test_a_large_code_needs_a_second_person_and_neither_of_them_redeems_it(staff, guest, role, price):
    issuer, approver, player = payer(staff(role)), payer(staff("finance")), payer(guest())
    batch, [code] = new_codes(issuer, beans=980_000, price=price)
    assert redeem(issuer, code) == redeem(player, code) == "code_not_live"
    codes.approve(staff=approver, batch=batch)
    assert [redeem(each, code) for each in (issuer, approver, player)] == ["own_code", "own_code", "paid"]
    assert [ledger.balance(each.pk).free for each in (issuer, approver, player)] == [10_000, 10_000, 990_000]


def test_even_a_small_code_is_not_for_its_issuer(staff):
    clerk = staff("finance")
    assert redeem(clerk, new_codes(clerk, beans=1)[1][0]) == "own_code"


def test_codes_and_adjustments_share_one_allowance(staff, guest, clock):
    clerk = staff("finance")
    assert adjust(clerk, guest(), 30_000).status == "done"
    assert new_codes(clerk, beans=7_000, count=3)[0].status == "proposed"
    batch, issued = new_codes(clerk, beans=5_000, count=4)
    assert (batch.status, adjust(clerk, guest(), 1).status) == ("issued", "proposed")
    redeem(guest(), issued[0])
    codes.withdraw(staff=clerk, batch=batch)
    assert [adjust(clerk, guest(), beans).status for beans in (15_001, 15_000)] == ["proposed", "done"]
    clock.advance(86400)
    assert new_codes(clerk, beans=50_000)[0].status == "issued"


def test_a_batch_and_an_adjustment_at_once_cannot_both_slip_under(staff, guest):
    clerk = staff("finance")
    batch, adjustment = at_once(
        lambda: new_codes(clerk, beans=30_000)[0], partial(adjust, clerk, guest(), 30_000)
    )
    assert [batch.status, adjustment.status].count("proposed") == 1


def test_several_clerks_cannot_split_a_gift_to_one_player(staff, guest, clock):
    player = guest()
    first, second = (new_codes(staff("finance"), beans=40_000)[1][0] for _clerk in range(2))
    assert [redeem(player, first), redeem(player, second)] == ["paid", "code_must_wait"]
    assert adjust(staff("finance"), player, 10_001).status == "proposed"
    clock.advance(86400)
    assert redeem(player, second) == "paid"


def test_whoever_raises_the_threshold_waits_a_day_even_if_they_dismiss_their_colleague(
    admin, staff, guest, clock
):
    clerk = staff("finance")
    for figure in (60_000, 1_000_000):
        save_settings(admin, adjust_alone=figure)
    assert adjust(clerk, guest(), 900_000).status == "done"
    staffing.appoint(staff=admin.user, player=clerk, role="")
    assert (
        adjust(admin.user, guest(), 50_001).status
        == new_codes(admin.user, beans=50_001)[0].status
        == "proposed"
    )
    clock.advance(86400)
    assert adjust(admin.user, guest(), 900_000).status == "done"


def test_somebody_who_runs_a_hall_alone_waits_a_day_too_and_is_told_so(admin, clock):
    save_settings(admin, adjust_alone=1_000_000)
    assert "only after 24 hours" in admin.get("/admin/").text
    assert new_codes(admin.user, beans=900_000)[0].status == "proposed"
    clock.advance(86400)
    assert new_codes(admin.user, beans=900_000)[0].status == "issued"
    save_settings(admin, adjust_alone=10)
    assert "only after 24 hours" not in admin.get("/admin/").text


def test_an_account_that_the_asker_has_just_appointed_is_no_second_person(staff, guest, clock):
    boss, double = staff(), payer(guest())
    staffing.appoint(staff=boss, player=double, role="finance")
    reviews = [
        partial(adjustments.review, adjustment=adjust(boss, guest(), 60_000), approve=True),
        partial(codes.approve, batch=new_codes(boss, beans=60_000)[0]),
    ]
    for approve in reviews:
        with pytest.raises(Refusal, match="less than a day ago"):
            approve(staff=double)
    clock.advance(86400)
    for approve in reviews:
        approve(staff=double)


@pytest.fixture
def appointed(guest):
    def appoint(by, role="finance"):
        staffing.appoint(staff=by, player=(user := payer(guest())), role=role)
        user.refresh_from_db()
        return user

    return appoint


def test_accounts_joined_by_new_appointments_never_second_each_other(staff, guest, appointed):
    boss, outsider = staff(), staff("finance")
    deputy = appointed(boss, "admin")
    joined = [boss, deputy, appointed(boss), appointed(deputy)]
    for asker in joined:
        asked = adjust(asker, guest(), 60_000)
        for approver in set(joined) - {asker}:
            with pytest.raises(Refusal, match="count as one person"):
                adjustments.review(staff=approver, adjustment=asked, approve=True)
        adjustments.review(staff=outsider, adjustment=asked, approve=True)
        assert asked.status == "done"


def test_a_new_appointment_brings_no_allowance_of_its_own_for_a_day(staff, guest, appointed, clock):
    boss = staff()
    double = appointed(boss)
    set_policy(approve_alone=30_00)
    first, second = pending_order(guest()), pending_order(guest())
    approvals.approve(staff=boss, order=first)
    approvals.approve(staff=double, order=second)
    assert (first.status, second.status) == ("paid", "pending")
    assert new_codes(boss, beans=50_000)[0].status == "issued"
    assert adjust(double, guest(), 1).status == "proposed"
    clock.advance(86400)
    assert [adjust(each, guest(), 50_000).status for each in (boss, double)] == ["done", "done"]


def test_a_new_appointment_cannot_use_a_threshold_that_its_maker_raised(admin, guest, appointed):
    save_settings(admin, adjust_alone=1_000_000)
    assert adjust(appointed(admin.user), guest(), 50_001).status == "proposed"


def approved(clerk, player):
    approvals.approve(staff=clerk, order=(order := pending_order(player)))
    return order


def sold_as_a_code(clerk, player):
    [code] = new_codes(clerk, price=30_00)[1]
    return codes.redeem(user=payer(player), typed=code, address="127.0.0.1")


def refund(clerk, order):
    return refunds.ask(staff=clerk, order=order, amount=order.price, reason="why")


@pytest.mark.parametrize("paid", [approved, sold_as_a_code])
def test_whoever_alone_vouched_for_a_payment_does_not_refund_it_alone(staff, guest, paid):
    clerk, colleague = staff("finance"), staff()
    own = refund(clerk, paid(clerk, guest()))
    with pytest.raises(Refusal):
        manual_refunds.conclude(staff=clerk, refund=own, is_paid=True)
    refunds.review(staff=colleague, refund=own, approve=True)
    manual_refunds.conclude(staff=clerk, refund=own, is_paid=True)
    own.refresh_from_db()
    assert (own.status, refund(colleague, paid(clerk, guest())).status) == ("done", "pending")


def test_a_payment_that_two_people_saw_is_refunded_by_either(staff, guest):
    clerk, colleague = staff("finance"), staff()
    set_policy(approve_alone=0)
    approvals.approve(staff=colleague, order=(order := approved(clerk, guest())))
    assert refund(clerk, order).status == "pending"


def test_a_halls_only_approver_refunds_alone_unless_they_have_just_dismissed_a_colleague(staff, guest, clock):
    boss = staff()
    staffing.appoint(staff=boss, player=staff("finance"), role="")
    assert refund(boss, approved(boss, guest())).status == "proposed"
    clock.advance(86400)
    assert refund(boss, approved(boss, guest())).status == "pending"
