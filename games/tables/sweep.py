"""Each second: find the work that no timer or message will bring up."""

import logging
from collections.abc import Callable, Iterable
from datetime import timedelta
from functools import partial

from django.db import OperationalError

from bowang.core import chores, clock, leases
from bowang.core.jobs import Queue
from bowang.core.models import Policy
from games.tables import duties, editing, queues, settlement
from games.tables.changes import Change, Restart
from games.tables.deadlines import WHEN_REOPENED
from games.tables.models import HandRecord, Head, SeatClaim
from games.tables.state import Table

logger = logging.getLogger(__name__)

# Long enough for a node's own timer, or a task already sent, to get there first.
_GRACE_MS = 300
_GRACE_WHEN_BUSY_MS = 1500
_MOST = 1000


def hand_out_overdue_work() -> None:
    """It does the work itself. Sending tasks would add a copy of any backlog to the queue each second."""
    grace = _GRACE_WHEN_BUSY_MS if chores.others_are_busy() else _GRACE_MS
    overdue = Head.objects.filter(deadline__lte=clock.now_ms() - grace).order_by("deadline")
    each_alone(partial(duties.tend, queue=Queue.TABLES), overdue.values_list("id", flat=True)[:_MOST])
    unsettled = HandRecord.objects.filter(
        status=HandRecord.Status.UNSETTLED, ended_at__lte=clock.now() - timedelta(milliseconds=grace)
    )
    each_alone(settlement.settle, unsettled.order_by("ended_at").values_list("id", flat=True)[:_MOST])


def each_alone(work: Callable[[str], object], ids: Iterable[object]) -> None:
    """One table or hand that fails holds up no other."""
    for each in list(ids):
        try:
            work(str(each))
        except OperationalError:
            raise
        except Exception:
            logger.exception("Could not attend to %s.", each)


def reopen_after_maintenance() -> None:
    if not Policy.current().maintenance:
        for table_id in Head.objects.filter(deadline=WHEN_REOPENED).values_list("id", flat=True):
            queues.tend_soon(str(table_id), Queue.TABLES)


def recover_from_lost_nodes() -> None:
    """Show a lost node's players as away, and give them their time back."""
    if lost := leases.lapsed():
        restart = partial(editing.edit, decide=partial(_restart_if_affected, lost))
        each_alone(restart, SeatClaim.objects.values_list("table_id", flat=True).distinct())
        leases.forget(lost)


def _restart_if_affected(lost: list[str], table: Table) -> list[Change]:
    return [Restart(lost)] if any(node in lost for seat in table.seats for node in seat.nodes) else []
