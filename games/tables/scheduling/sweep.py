"""The sweep: a task that runs each second and finds overdue work that no timer will bring up."""

import logging
from collections.abc import Callable, Iterable, Sequence
from datetime import timedelta
from functools import partial

from django.db import OperationalError

from bowang.core import clock
from bowang.core.batching import batches
from bowang.core.db.grouping import together_or_alone
from bowang.core.jobs.queues import Queue
from bowang.core.models import Policy
from bowang.core.realtime import leases
from games.tables import enqueue
from games.tables.engine.changes import Change, Restart
from games.tables.engine.deadlines import WHEN_REOPENED, next_due
from games.tables.engine.due import Work
from games.tables.engine.state import Table
from games.tables.models import Head, SeatClaim
from games.tables.scheduling import bot_moves, due_work
from games.tables.stakes import settlement
from games.tables.storage import editing, queries, store

logger = logging.getLogger(__name__)

# Long enough for a node's own timer, or a task already sent, to get there first.
_GRACE_MS = 300
# When many are overdue the nodes are behind, and racing them for their tables would put them further behind.
_MANY = 10
_GRACE_FOR_MANY_MS = 3000
_MOST = 1000
_SENT_AGAIN_MS = 10_000
_SETTLED_AT_ONCE = 200

_sent: dict[str, tuple[int, int]] = {}
"""By overdue table, the position at which this process last enqueued a bot's move, and when."""


def hand_out_overdue_work() -> None:
    """It does the work itself. Sending tasks would add a copy of any backlog to the queue each second."""
    now = clock.now_ms()
    overdue = queries.overdue_tables(now - _GRACE_MS, _MOST)
    latest = now - (_GRACE_FOR_MANY_MS if len(overdue) > _MANY else _GRACE_MS)
    tables = [table for table, deadline in overdue if deadline <= latest]
    for caught_up in _sent.keys() - tables:
        del _sent[caught_up]
    _attend(_tend, tables)
    settle_all(queries.unsettled_since(clock.now() - timedelta(milliseconds=_GRACE_MS), _MOST))


def settle_all(hand_ids: Iterable[object]) -> None:
    _attend(settlement.settle, hand_ids, at_once=_SETTLED_AT_ONCE)


def reopen_after_maintenance() -> None:
    if not Policy.current().maintenance:
        for table_id in Head.objects.filter(deadline=WHEN_REOPENED).values_list("id", flat=True):
            enqueue.tend_soon(str(table_id), Queue.TABLES)


def recover_from_lost_nodes() -> None:
    """Show a lost node's players as away, and give them their time back."""
    if lost := leases.lapsed():
        restart = partial(editing.edit, decide=partial(_restart_if_affected, lost))
        _attend(restart, SeatClaim.objects.values_list("table_id", flat=True).distinct())
        leases.forget(lost)


def recover_from_clock_set_back() -> None:
    """Such a table would wait for the clock to catch up. Any edit starts its clocks again."""
    ahead = queries.tables_changed_after(clock.now_ms() + clock.SKEW_MS)
    _attend(partial(editing.edit, decide=lambda _table: []), ahead)


def _tend(table_id: str) -> None:
    table = store.load(table_id)
    due, now = next_due(table), clock.now_ms()
    if not due or due.work is not Work.BOT:
        due_work.tend(table_id, Queue.TABLES)
        return
    if any(seat.nodes for seat in table.seats) and now - due.at <= bot_moves.left_to_node_ms(table, due.seat):
        return
    # Once for each move, however long the bots' queue is, but again if the broker has lost it.
    if _sent.get(table_id, (0, 0)) < (table.position, now - _SENT_AGAIN_MS):
        _sent[table_id] = table.position, now
        enqueue.tend_soon(table_id, Queue.BOTS)


def _attend(work: Callable[..., object], ids: Iterable[object], *, at_once: int = 1) -> None:
    def attempt(some: Sequence[str]) -> None:
        work(*some)

    for some in batches(list(map(str, ids)), at_once):
        for each, error in zip(some, together_or_alone(attempt, some), strict=True):
            if isinstance(error, OperationalError):
                raise error
            if error:
                logger.error("Could not attend to %s.", each, exc_info=error)


def _restart_if_affected(lost: list[str], table: Table) -> list[Change]:
    return [Restart(lost)] if any(node in lost for seat in table.seats for node in seat.nodes) else []
