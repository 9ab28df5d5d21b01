"""Many tables' deals, endings and settlements share their statements, and one's trouble is its own."""

import pytest
from django.db import connection, transaction
from django.test.utils import CaptureQueriesContext

from accounts import friends
from games.tables import tasks
from games.tables.engine import machine
from games.tables.engine.changes import Deal, Leave, Void
from games.tables.models import HandRecord, Head
from games.tables.scheduling import due_work, sweep
from games.tables.stakes import settlement
from games.tables.storage import store
from tests.support.beans import set_beans
from wallet import ledger

pytestmark = pytest.mark.usefixtures("sound_ledger")


def ready(drive, count):
    tables = [drive() for _ in range(count)]
    for table in tables:
        for seat in (0, 1):
            table.send(seat, type="ready")
    return tables


def commit(tables, changes):
    commits = [
        machine.apply_all(table.table, each, table.clock.ms)
        for table, each in zip(tables, changes, strict=True)
    ]
    with transaction.atomic():
        return store.append_many(commits, node="node")


def held(tables):
    return [[ledger.balance(user.pk).held for user in table.users] for table in tables]


def test_five_tables_take_no_more_statements_than_one(drive):
    def statements(tables):
        states = [table.table for table in tables]
        with CaptureQueriesContext(connection) as made, transaction.atomic():
            dealt = zip(states, due_work.deal(states), strict=True)
            deals = [machine.apply_all(state, changes, 0) for state, changes in dealt]
            endings = [machine.apply_all(steps[-1].after, [Void()], 0) for steps in deals]
            for commits in (deals, endings):
                assert not any(store.append_many(commits, node="node"))
            settlement.settle(*store.to_settle(endings))
        return len(made)

    assert statements(ready(drive, 5)) == statements(ready(drive, 1))
    assert list(HandRecord.objects.values_list("status", flat=True)) == ["void"] * 6


def test_each_deal_is_judged_by_its_own_players(drive):
    poor, blocking, fine = tables = ready(drive, 3)
    set_beans(poor.users[1], 499)
    friends.block(user=blocking.users[0], other=blocking.users[1])
    friends.block(user=fine.users[0], other=blocking.users[1])
    first, second, [third] = due_work.deal([table.table for table in tables])
    assert (first, second, type(third)) == ([Leave(1, "not_enough_beans")], [Leave(0, "blocked")], Deal)


def test_a_stake_that_is_no_longer_there_fails_its_own_deal_alone(drive):
    tables = ready(drive, 3)
    deals = due_work.deal([table.table for table in tables])
    set_beans(tables[1].users[1], 10)
    assert [type(error) for error in commit(tables, deals)] == [type(None), ledger.Overdrawn, type(None)]
    assert held(tables) == [[3000, 3000], [0, 0], [3000, 3000]]
    assert [table.table.hand is not None for table in tables] == [True, False, True]


def test_hands_that_are_settled_together_each_pay_their_own_result_once(drive, with_auction):
    tables = [drive(game="auction").deal() for _ in range(3)]
    for table, bids in zip(tables, [(3, 1), (1, 2), (1, 3)], strict=True):
        for seat, bid in enumerate(bids):
            table.answer(seat, {"type": "bid", "bid": bid})
    beans = [table.table.last.result["beans"] for table in tables]
    assert beans == [[10, -10], [-10, 10], [-10, 10]]
    hands = [table.table.last.id for table in tables]
    tasks.settle(hands[1])
    tasks.settle(*hands, *hands)
    assert [[ledger.balance(user.pk) for user in table.users] for table in tables] == [
        [(10_000 + each, 0) for each in both] for both in beans
    ]


def test_a_hand_that_the_ledger_refuses_holds_up_no_other(drive, monkeypatch, caplog):
    tables = [drive().deal() for _ in range(3)]
    commit(tables, [[Void()]] * 3)
    hands, post_all = [table.table.last.id for table in tables], ledger.post_all

    def refuse(postings):
        count = post_all(postings)
        assert not any(hands[1] in each.key for each in postings)
        return count

    monkeypatch.setattr(ledger, "post_all", refuse)
    tasks.settle(*hands)
    assert held(tables) == [[0, 0], [3000, 3000], [0, 0]]
    assert hands[1] in caplog.text


def test_the_sweep_gives_nodes_that_are_behind_time_to_catch_up(drive, clock, monkeypatch):
    monkeypatch.setattr(sweep, "_MANY", 1)
    tables = ready(drive, 2)
    clock.advance(1)
    sweep.hand_out_overdue_work()
    assert held(tables) == [[0, 0]] * 2
    clock.advance(2)
    sweep.hand_out_overdue_work()
    assert held(tables) == [[3000, 3000]] * 2


def test_a_head_is_closed_with_its_table(drive):
    emptied, _stays = tables = [drive(), drive()]
    commit(tables, [[Leave(0, "left"), Leave(1, "left")], [Leave(0, "left")]])
    assert [str(head.pk) for head in Head.objects.filter(is_open=False)] == [emptied.id]
