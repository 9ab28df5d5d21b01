"""The director's steps can be repeated, raced and cut off."""

from itertools import count

from django.db import OperationalError, connection

from games.tables.models import Head, SeatClaim
from lobby.tournaments import desk, director, rounds
from tests.support.races import at_once


def play_tables(rig):
    for table in rig.tables():
        rig.play_table(table.id)


def assert_second_round_is_paired_once(rig):
    assert [each.round for each in rig.pairings()] == [1, 1, 2, 2]
    assert (rig.scores(), Head.objects.count(), SeatClaim.objects.count()) == ([1, 1, 0, 0], 4, 4)


def test_a_restart_at_any_statement_counts_each_result_once(hold, monkeypatch):
    monkeypatch.setattr(director, "TABLES_A_STEP", 1)
    rig = hold(players=4).start()
    play_tables(rig)
    for survived in count():
        writes = count()

        def fail(execute, sql, *rest, writes=writes, survived=survived):
            if sql.startswith(("INSERT", "UPDATE", "DELETE")) and next(writes) == survived:
                raise OperationalError
            return execute(sql, *rest)

        try:
            with connection.execute_wrapper(fail):
                director.direct_all()
        except OperationalError:
            continue
        break
    assert survived > 10
    director.direct_all()
    assert_second_round_is_paired_once(rig)


def test_two_directors_at_once_are_one(hold):
    rig = hold(players=4)
    assert at_once(*[lambda: rig.do(desk.start)] * 2) == [None, None]
    play_tables(rig)
    assert at_once(*[lambda: director.direct(rig.id)] * 2) == [None, None]
    assert_second_round_is_paired_once(rig)


def test_one_broken_event_does_not_stop_the_others(hold, caplog):
    broken, sound = hold(players=2).start(), hold(players=2).start()
    play_tables(broken)
    type(broken.event).objects.filter(pk=broken.id).update(system="unheard of")
    sound.play_round()
    assert sound.event.status == "finished"
    assert f"Could not direct tournament {broken.id}" in caplog.text
    assert broken.event.is_stale
    assert all(each.result for each in broken.pairings())
    broken.do(desk.cancel)
    assert broken.event.status == "cancelled"


def test_a_plan_is_dropped_if_the_event_changed_while_it_was_worked_out(hold, monkeypatch):
    rig, plan, locked = hold(players=4).start(), rounds.plan, []
    play_tables(rig)

    def plan_while_an_organiser_acts(event, state):
        locked.append(connection.in_atomic_block)
        if len(locked) == 1:
            rig.do(desk.pause)
        return plan(event, state)

    monkeypatch.setattr(rounds, "plan", plan_while_an_organiser_acts)
    director.direct(rig.id)
    assert locked[:2] == [False, True]
    rig.do(desk.resume)
    director.direct(rig.id)
    assert_second_round_is_paired_once(rig)
