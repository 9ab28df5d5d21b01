"""Dropping the rows of a log that its snapshot has made needless."""

from django.db import transaction
from django.db.models import Min, OuterRef, Subquery

from bowang.core import clock
from bowang.core.batching import batches
from games.tables.models import LogRow, Snapshot

KEPT_MS = 60_000
"""Long enough for a node that missed some rows to read them, and so to show their events."""
_TABLES_A_TRANSACTION = 20


def prune() -> None:
    """A hand's record and the snapshot that follows it commit together, so no record can be missing."""
    old = clock.now_ms() - KEPT_MS
    covered = Subquery(Snapshot.objects.filter(pk=OuterRef("table_id")).values("position"))
    logs = LogRow.objects.values("table_id").annotate(first=Min("position")).annotate(covered=covered)
    due = [log for log in logs if log["first"] <= log["covered"]]
    for some in batches(due, _TABLES_A_TRANSACTION):
        with transaction.atomic():
            for log in some:
                LogRow.objects.filter(
                    table_id=log["table_id"], position__lte=log["covered"], at__lte=old
                ).delete()
