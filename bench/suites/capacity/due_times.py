"""Work out when each bot's move was due, by replaying the log. It runs in the measured revision's Python.

Each line of input is a list of tables. Each line of output has, for each of them, its bots' moves since the
last time: when due, when logged (null if not yet), and the `seq` that showed it to the person (null if none).
"""

import json
import os
import sys
from importlib import import_module
from pathlib import Path
from typing import Any

import django

Move = tuple[int, int | None, int | None]


def _module(name: str) -> Any:
    """Revisions keep these in different folders."""
    package = Path(import_module("games.tables").__path__[0])
    parts = next(package.rglob(f"{name}.py")).relative_to(package).with_suffix("").parts
    return import_module(".".join(["games.tables", *parts]))


class Follower:
    def __init__(self) -> None:
        self._store, self._machine = _module("store"), _module("machine")
        self._deadlines, self._frames = _module("deadlines"), _module("frames")
        self._tables: dict[str, Any] = {}

    def moves(self, table_id: str) -> list[Move]:
        table = self._tables.get(table_id) or self._store.last_snapshot(table_id)
        moves: list[Move] = []
        for row in self._store.rows_after(table_id, table.position):
            if row.position != table.position + 1:
                raise LookupError(f"the log of table {table_id} was pruned before it was read")
            before, table = table, self._machine.apply(table, row).after
            if getattr(row.change, "automatic", False) and (due := self._bot_due(before)):
                seq = self._seq(table)
                moves.append((due, row.at, seq if seq != self._seq(before) else None))
        self._tables[table_id] = table
        return [*moves, (due, None, None)] if (due := self._bot_due(table)) else moves

    def _bot_due(self, table: Any) -> int | None:
        if not (due := self._deadlines.next_due(table)):
            return None
        at, work, seat = due
        return int(at) if work.name == "BOT" and table.seats[seat].is_bot else None

    def _seq(self, table: Any) -> int:
        person = next((index for index, seat in enumerate(table.seats) if seat.user), None)
        return int(self._frames.seq(table, person))


if __name__ == "__main__":
    os.nice(5)
    django.setup()
    follower = Follower()
    for line in sys.stdin:
        print(json.dumps([follower.moves(table) for table in json.loads(line)]), flush=True)
