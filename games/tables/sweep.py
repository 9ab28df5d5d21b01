"""Each second: find the work that no timer or message will bring up."""

from datetime import timedelta
from functools import partial

from bowang.core import clock, leases
from bowang.core.jobs import Queue
from bowang.core.models import Policy
from games.tables import editing, queues
from games.tables.changes import Change, Restart
from games.tables.deadlines import WHEN_REOPENED
from games.tables.models import HandRecord, Head, SeatClaim
from games.tables.state import Table

# Long enough for a node's own timer, or a task already sent, to get there first.
_GRACE_MS = 300


def hand_out_overdue_work() -> None:
    for table_id in Head.objects.filter(deadline__lte=clock.now_ms() - _GRACE_MS).values_list(
        "id", flat=True
    ):
        queues.tend_soon(str(table_id), Queue.TABLES)
    unsettled = HandRecord.objects.filter(
        status=HandRecord.Status.UNSETTLED, ended_at__lte=clock.now() - timedelta(milliseconds=_GRACE_MS)
    )
    for hand_id in unsettled.values_list("id", flat=True):
        queues.settle_soon(str(hand_id))


def reopen_after_maintenance() -> None:
    if not Policy.current().maintenance:
        for table_id in Head.objects.filter(deadline=WHEN_REOPENED).values_list("id", flat=True):
            queues.tend_soon(str(table_id), Queue.TABLES)


def recover_from_lost_nodes() -> None:
    """Show a lost node's players as away, and give them their time back."""
    if lost := leases.lapsed():
        for table_id in SeatClaim.objects.values_list("table_id", flat=True).distinct():
            editing.edit(str(table_id), partial(_restart_if_affected, lost))
        leases.forget(lost)


def _restart_if_affected(lost: list[str], table: Table) -> list[Change]:
    return [Restart(lost)] if any(node in lost for seat in table.seats for node in seat.nodes) else []
