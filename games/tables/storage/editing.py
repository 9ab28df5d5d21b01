"""Change a table from a request or a task. A socket's changes go through its `LiveTable` instead."""

from collections.abc import Callable, Sequence

from django.utils.translation import gettext as _

from bowang.core import clock
from bowang.core.errors import Refusal
from games.tables.engine import machine
from games.tables.engine.changes import Change, Restart
from games.tables.engine.machine import Applied
from games.tables.engine.state import Table
from games.tables.storage import store

Decide = Callable[[Table], Sequence[Change]]

ATTEMPTS = 20


def edit(table_id: str, decide: Decide) -> Table:
    """`decide` is asked again, with the newer table, whenever somebody else gets there first."""
    for _attempt in range(ATTEMPTS):
        table = store.load(table_id)
        steps = steps_of(table, decide)
        if not steps:
            return table
        try:
            store.append(steps)
        except store.Conflict:
            continue
        return steps[-1].after
    raise busy()


def steps_of(table: Table, decide: Decide) -> list[Applied]:
    """If the machine's clock has been set back, the table's clocks start again before anything else."""
    now = clock.now_ms()
    is_ahead = table.changed_at > now + clock.SKEW_MS and not table.closed
    return machine.apply_all(table, [Restart([]), *decide(table)] if is_ahead else decide(table), now)


def busy() -> Refusal:
    return Refusal("busy", _("The table could not save that. Please try again."), status=503)
