"""Bots at a table that a web process holds: they think in the pools, and Celery is only the fallback."""

import asyncio
import sys
from concurrent.futures import Future
from dataclasses import replace

import pytest

from bowang.core.db.database import in_thread
from games.bots.runtime import pools
from games.registry import GAMES
from games.tables import tasks
from games.tables.engine.changes import Presence
from games.tables.live.live_table import LiveTable
from games.tables.scheduling import bot_moves
from games.tables.storage import editing
from games.tables.storage.writer import Writer


class Viewer:
    def __init__(self, user):
        self.user_id, self.frames = user.pk, asyncio.Queue()
        self.tell = self.frames.put_nowait


class Asked(list):
    """Stands in for a pool. The test answers."""

    def submit(self, call):
        self.append((call, Future()))
        return self[-1][1]


@pytest.fixture
def asked(monkeypatch):
    for name in ("QUICK", "EXPERTS", "MASTERS"):
        monkeypatch.setattr(pools, name, Asked())
    return pools


@pytest.fixture
def table(drive, settings, broker):
    """Gomoku, with an expert bot to move."""
    settings.BOWANG_PACE = 0
    table = drive(1, game="gomoku", kind="room", seats=2)
    table.send(0, type="add_bot", seat=1, level="expert")
    table.send(0, type="ready")
    tasks.tend(table.id, "tables")
    if 0 in table.table.hand.asked:
        table.answer(0)
    broker.sent.clear()
    return table


async def hold(table, node="node"):
    live = LiveTable(await in_thread(lambda: table.table), node=node, writer=Writer(node), dealer=None)
    await live.add(viewer := Viewer(table.users[0]), watching=False)
    await viewer.frames.get()
    await asyncio.sleep(0)
    return live, viewer


async def until(condition):
    async with asyncio.timeout(20):
        while not condition():
            await asyncio.sleep(0.005)


async def test_the_answer_goes_through_the_writer_and_no_task_is_sent(table, asked, broker):
    _live, viewer = await hold(table)
    [(call, answer)] = asked.EXPERTS
    assert viewer.frames.empty()
    answer.set_result(call())
    assert (await viewer.frames.get())["prompt"]
    assert not broker.sent


async def test_the_normal_bot_answers_for_an_expert_that_is_late(table, asked, monkeypatch):
    monkeypatch.setattr(bot_moves, "_EXPERT_SECONDS", 0)
    _live, viewer = await hold(table)
    await until(lambda: asked.QUICK)
    [(call, answer)] = asked.QUICK
    assert (call.args[-1], asked.EXPERTS[0][1].cancelled()) == ("normal", True)
    answer.set_result(call())
    assert (await viewer.frames.get())["prompt"]


@pytest.fixture
def masters_table(drive, settings, broker):
    """Xiangqi, with the master to move."""
    settings.BOWANG_PACE, settings.BOWANG_ENGINES = 0, {"BOWANG_ENGINE_XIANGQI": f'"{sys.executable}"'}
    table = drive(1, game="xiangqi", kind="room", seats=2)
    table.send(0, type="add_bot", seat=1, level="master")
    table.send(0, type="ready")
    tasks.tend(table.id, "tables")
    if 0 in table.table.hand.asked:
        table.answer(0)
    return table


async def test_the_expert_answers_for_an_engine_that_fails(masters_table, asked, caplog):
    _live, viewer = await hold(masters_table)
    assert not asked.EXPERTS
    asked.MASTERS[0][1].set_exception(pools.NoAnswer("Traceback\nFault: it exited with status 1\n"))
    await until(lambda: asked.EXPERTS)
    [(call, answer)] = asked.EXPERTS
    answer.set_result(call())
    assert (await viewer.frames.get())["prompt"]
    assert "stood in for the master: Fault: it exited with status 1" in caplog.text


async def test_an_illegal_answer_is_left_to_a_worker(table, asked, broker):
    await hold(table)
    asked.EXPERTS[0][1].set_result({"type": "nonsense"})
    await until(lambda: broker.sent)
    assert list(broker.sent) == [("tables.tend", (table.id, "bots"))]


async def test_of_two_nodes_one_asks(table, asked):
    await hold(table, "node")
    await hold(table, "other node")
    assert len(asked.EXPERTS) == 1


@pytest.mark.parametrize(("connected", "seconds"), [(True, 3.1), (False, 0.4)])
def test_the_sweep_hands_a_late_move_to_a_worker_once(table, broker, clock, connected, seconds):
    editing.edit(table.id, lambda _table: [Presence(0, "node", connected)])
    clock.advance(seconds - 0.2)
    tasks.sweep_all()
    assert not broker.sent
    for wait, sent in [(0.2, 1), (1, 1), (1, 1), (10, 2)]:
        clock.advance(wait)
        tasks.sweep.hand_out_overdue_work()
        assert len(broker.sent) == sent


def test_a_bot_that_remembers_is_shown_what_its_seat_was_told_and_no_more(drive, monkeypatch):
    entry = GAMES["mahjong2"]
    monkeypatch.setitem(GAMES, "mahjong2", entry._replace(bots=replace(entry.bots, remembers=True)))
    table = drive(kind="room").deal()
    table.answer(table.until_prompt())
    seat = table.until_prompt()
    seen, events = bot_moves.decision(table.table, seat).view["seen"], table.table.hand.events
    assert [event["type"] for event in seen if event["type"] in ("deal", "discard")] == ["deal", "discard"]
    assert seen[0] == events[0].public | events[0].private[seat] != events[0].seen_by(1 - seat)
