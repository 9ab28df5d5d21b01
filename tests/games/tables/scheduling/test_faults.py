"""A machine's clock that goes back, and rules that go wrong."""

from dataclasses import replace
from datetime import UTC, datetime

import pytest
from celery import current_app

from bowang.core.realtime import leases
from bowang.server.workers import SharedScheduler
from games.registry import GAMES
from games.tables import staff_actions, tasks
from games.tables.engine.deadlines import next_due
from games.tables.engine.formats.base import FLEE_MS

HOUR = 3600


@pytest.mark.parametrize("game", list(GAMES))
def test_every_game_goes_on_when_the_clock_is_set_back(drive, clock, game):
    table = drive(players=1, bots=GAMES[game].listing.seats - 1, game=game, kind="practice").deal()
    wait = next_due(table.table).at - clock.ms
    clock.advance(-HOUR)
    leases.renew("node")
    tasks.sweep_all()
    assert next_due(table.table).at - clock.ms <= max(wait, 3000)
    assert table.table.hand.clock_from == clock.ms


def test_a_change_that_comes_before_the_sweep_starts_the_clocks_too(drive, clock):
    table = drive().deal()
    table.until_prompt()
    clock.advance(-HOUR)
    table.connect(0, connected=False)
    assert 0 < next_due(table.table).at - clock.ms <= 15_000


def test_leases_from_before_the_clock_was_set_back_neither_live_on_nor_stop_turns_expiring(drive, clock):
    table = drive().deal()
    seat = table.until_prompt()
    leases.renew("lost")
    leases.note_interruption("node")
    clock.advance(-HOUR)
    leases.renew("node")
    assert leases.lapsed() == leases.dead_among(["lost", "node"]) == ["lost"]
    tasks.sweep_all()
    assert leases.lapsed() == []
    table.wait(16)
    assert table.table.seats[seat].expiries == 1


def test_periodic_jobs_go_on_when_the_clock_is_set_back(database, clock, monkeypatch):
    sent = []
    monkeypatch.setattr(SharedScheduler, "apply_async", lambda self, entry, **_: sent.append(entry.name))
    monkeypatch.setattr(SharedScheduler, "_when", lambda self, entry, wait, **_: clock.ms / 1000 + wait)
    monkeypatch.setattr(SharedScheduler, "producer", None)
    monkeypatch.setattr(type(current_app._get_current_object()), "now", lambda app: moment())

    def moment():
        return datetime.fromtimestamp(clock.ms / 1000, UTC)

    scheduler = SharedScheduler(current_app._get_current_object())

    def sweeps_in(seconds):
        sent.clear()
        for _ in range(seconds):
            clock.advance(1)
            while scheduler.tick() == 0:
                pass
        return sent.count("tables.sweep")

    assert sweeps_in(20) == 20
    clock.advance(-20)
    assert sweeps_in(10) >= 9


@pytest.mark.parametrize(("method", "seconds"), [("flee", FLEE_MS / 1000), ("expire", 15)])
def test_rules_that_raise_leave_the_table_on_the_list_of_stuck_ones(
    drive, clock, monkeypatch, method, seconds
):
    table = drive(game="xiangqi" if method == "flee" else "mahjong2").deal()
    table.until_prompt()
    table.connect(0, connected=method != "flee")
    monkeypatch.setattr(type(table.table.game), method, lambda *given: 1 / 0)
    for _ in range(round(seconds + 40) // 2):
        clock.advance(2)
        leases.renew("node")
        tasks.sweep_all()
    assert [str(head.pk) for head in staff_actions.stuck()] == [table.id]


def test_points_that_do_not_sum_to_zero_are_never_settled(drive, with_auction, monkeypatch):
    table = drive(game="auction").deal()
    rules = type(table.table.game)
    true = rules.outcome
    monkeypatch.setattr(
        rules, "outcome", lambda *given: true(*given) and replace(true(*given), points=(5, 0))
    )
    with pytest.raises(ValueError, match="do not sum to zero"):
        table.play_out()
    assert table.table.hand
