"""Each race has a twin that turns its guard off, and makes both sides decide before either writes."""

import threading
from functools import partial

import pytest
from django.db import IntegrityError

from bowang.core.db import sql
from bowang.core.errors import Refusal
from tests.support.beans import set_beans
from tests.support.races import at_once
from tests.support.recharge import (
    VISIT,
    Till,
    new_codes,
    new_pack,
    paid_order,
    payer,
    payment_of,
    pending_order,
    set_policy,
)
from wallet import audit, escrow, ledger
from wallet.models import Account, Order, Transfer
from wallet.providers.registry import PROVIDERS
from wallet.recharge import codes, notices, orders, polling, refunds, safeguards

pytestmark = [pytest.mark.postgresql, pytest.mark.usefixtures("database", "clock", "broker")]


def kinds(outcomes):
    return sorted(each.code if isinstance(each, Refusal) else type(each).__name__ for each in outcomes)


@pytest.mark.parametrize("guarded", [True, False])
def test_two_redemptions_of_one_code(guest, staff, meet_after, unlock, guarded):
    _batch, [code] = new_codes(staff())
    users = guest(), guest()
    if not guarded:
        unlock(codes.Code)
    meet_after(orders, "_fault")
    outcomes = at_once(*(partial(codes.redeem, user=user, typed=code, address="club") for user in users))
    # Without the lock both take the code, and only the key on the order's transaction stops the second.
    assert kinds(outcomes) == (["Order", "code_used"] if guarded else [IntegrityError.__name__, "Order"])
    assert guarded or "one_order_a_transaction" in str(outcomes)
    assert sorted(ledger.balance(user.pk).free for user in users) == [10_000, 15_000]
    assert list(audit.faults()) == []


@pytest.mark.parametrize("guarded", [True, False])
def test_a_notice_against_a_poll(guest, meet_after, unlock, monkeypatch, guarded):
    monkeypatch.setitem(PROVIDERS, "till", till := Till())
    order = pending_order(user := guest(), channel="till")
    till.paid.add(order.number)
    if not guarded:
        unlock(Order)
        # The ledger's key is a second guard, so it goes too.
        post = ledger.post
        monkeypatch.setattr(
            ledger, "post", lambda key, **rest: post(key=f"{key}:{threading.get_ident()}", **rest)
        )
    meet_after(orders, "_fault")
    noticed, polled = at_once(partial(notices.learn, "till", payment_of(order)), partial(polling.ask, order))
    assert noticed is True
    assert polled.order == order.number
    assert ledger.balance(user.pk).free == (40_000 if guarded else 70_000)


@pytest.mark.parametrize("guarded", [True, False])
def test_two_approvals_of_one_offline_order(guest, meet_after, unlock, guarded):
    order = pending_order(guest())
    if not guarded:
        unlock(Order)
    meet_after(orders, "_fault")
    approve = partial(orders.credit, channel="offline", payment=payment_of(order))
    # Without the lock both are told that they were first, and only the ledger's key saves the beans.
    assert sorted(at_once(approve, approve)) == [not guarded, True]
    assert Transfer.objects.filter(reference=order.reference).count() == 1
    assert list(audit.faults()) == []


@pytest.mark.parametrize("guarded", [True, False])
def test_a_refund_against_a_stake(guest, staff, meet_after, monkeypatch, guarded):
    finance, order = staff("finance"), paid_order(user := guest())
    set_beans(user, order.beans)
    Account.objects.create(name=ledger.REFUNDS)
    if not guarded:
        monkeypatch.setattr(sql, "locking", lambda: "")
    meet_after(sql, "insert")
    outcomes = at_once(
        partial(refunds.ask, staff=finance, order=order, amount=order.price, reason=""),
        partial(escrow.hold, {"hand:1": {user.pk: order.beans}}),
    )
    if guarded:
        assert kinds(outcomes) in (["Overdrawn", "Refund"], ["NoneType", "beans_spent"])
        assert list(audit.faults()) == []
    else:
        assert kinds(outcomes) == ["NoneType", "Refund"]
        assert "its entries come to -30000" in " ".join(audit.faults())


@pytest.mark.parametrize("guarded", [True, False])
def test_two_orders_against_the_daily_cap(guest, meet_after, unlock, guarded):
    set_policy(daily_cap=50_00, offline_instructions="Pay Mei.")
    user = payer(guest())
    if not guarded:
        unlock(type(user))
    meet_after(safeguards, "allow")
    place = partial(orders.place, user=user, provider=PROVIDERS["offline"], visit=lambda order: VISIT)
    outcomes = at_once(partial(place, pack=new_pack(30_00)), partial(place, pack=new_pack(30_00)))
    assert kinds(outcomes) == ["Order", "over_limit" if guarded else "Order"]
