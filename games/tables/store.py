"""A table is a log with a head. Memory is only a cache of it."""

import threading
from collections import OrderedDict
from collections.abc import Sequence

from django.db import transaction

from bowang.core import push
from games.rules.contract import Json
from games.tables import changes, machine, records
from games.tables.changes import Row
from games.tables.deadlines import next_due
from games.tables.machine import Applied
from games.tables.models import Head, LogRow
from games.tables.rooms import cards
from games.tables.state import Table, from_snapshot, to_snapshot

_CACHED_TABLES = 4096
_cache: OrderedDict[str, Table] = OrderedDict()
_cache_lock = threading.Lock()


class Conflict(Exception):
    """Somebody else changed the table first. Load it and judge again."""


def topic(table_id: str) -> str:
    return f"table.{table_id}"


def create(table: Table) -> None:
    terms = table.terms
    tier = terms.tier.id if terms.tier else ""
    Head.objects.create(id=table.id, game=terms.game, kind=terms.kind, tier=tier, snapshot=to_snapshot(table))


def load(table_id: str) -> Table:
    """Raises `Head.DoesNotExist`."""
    head = Head.objects.filter(id=table_id)
    table = _cache.get(table_id)
    position = head.values_list("position", flat=True).get()
    if table and table.position == position:
        return table
    snapshot = from_snapshot(head.values_list("snapshot", flat=True).get())
    if not table or not snapshot.position <= table.position <= position:
        table = snapshot
    for row in rows_after(table_id, table.position):
        table = machine.apply(table, row).after
    _remember(table)
    return table


def rows_after(table_id: str, position: int) -> list[Row]:
    rows = LogRow.objects.filter(table__pk=table_id, position__gt=position).order_by("position")
    return [Row(row.position, row.at, changes.decode(row.change)) for row in rows]


def append(steps: Sequence[Applied]) -> None:
    """Write one table's new rows and all that follows from them, or nothing. Then tell the nodes."""
    before, after = steps[0].before, steps[-1].after
    due = next_due(after)
    head: Json = {
        "position": after.position,
        "deadline": due.at if due else None,
        "is_open": not after.closed,
    }
    if between_hands := [step.after for step in steps if step.ended]:
        head["snapshot"] = to_snapshot(between_hands[-1])
    rows = [[step.row.position, step.row.at, changes.encode(step.row.change)] for step in steps]

    with transaction.atomic():
        if not Head.objects.filter(id=after.id, position=before.position).update(**head):
            raise Conflict
        LogRow.objects.bulk_create(
            LogRow(table_id=after.id, position=step.row.position, at=step.row.at, change=row[2])
            for step, row in zip(steps, rows, strict=True)
        )
        for step in steps:
            records.keep(step)
            cards.keep(step)
        _remember(after)
        push.publish(topic(after.id), {"rows": rows})


def rows_in(message: push.Message) -> list[Row]:
    return [Row(position, at, changes.decode(change)) for position, at, change in message["rows"]]


def _remember(table: Table) -> None:
    def remember() -> None:
        with _cache_lock:
            _cache[table.id] = table
            _cache.move_to_end(table.id)
            if len(_cache) > _CACHED_TABLES:
                _cache.popitem(last=False)

    # Rows that may yet be rolled back must not be cached.
    transaction.on_commit(remember)
