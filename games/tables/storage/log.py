"""The SQL on the path of a move: a few statements for any number of tables, and no ORM."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from django.db import connection

from bowang.core.batching import batches
from bowang.core.db import sql
from games.rules.contract import Json

# SQLite takes at most 32,766 parameters.
MOST_TABLES = 2000


class Addition(NamedTuple):
    table: str
    expected: int
    deadline: int | None
    rows: list[tuple[int, int, Json]]
    """Each one's position, time and change."""


def positions(tables: Sequence[str]) -> dict[str, int]:
    is_postgresql = connection.vendor == "postgresql"
    found: dict[str, int] = {}
    for some in batches(tables, MOST_TABLES):
        keys = {_key(table, is_postgresql): table for table in some}
        heads = sql.select("SELECT id, position FROM tables_head WHERE id IN %s", list(keys))
        found |= {keys[str(key)]: position for key, position in heads}
    return found


def rows_after(table: str, position: int) -> list[tuple[int, int, Json]]:
    rows = sql.select(
        "SELECT position, at, change FROM tables_logrow "
        "WHERE table_id = %s AND position > %s ORDER BY position",
        _key(table, connection.vendor == "postgresql"),
        position,
    )
    return [(number, at, sql.from_json(change)) for number, at, change in rows]


def overtaken(additions: Sequence[Addition]) -> set[str]:
    """Lock the heads until the transaction ends, and name those that are not where they were expected."""
    is_postgresql = connection.vendor == "postgresql"
    keys = {_key(each.table, is_postgresql): each.table for each in additions}
    values = ",".join(["(%s::uuid,%s)" if is_postgresql else "(%s,%s)"] * len(additions))
    with connection.cursor() as cursor:
        # In id order, so that two nodes' batches cannot deadlock.
        cursor.execute(
            "WITH locked AS MATERIALIZED (SELECT head.id, head.position <> wanted.column2 AS moved "
            f"FROM (VALUES {values}) AS wanted JOIN tables_head AS head ON head.id = wanted.column1 "
            f"{'ORDER BY head.id FOR NO KEY UPDATE OF head' if is_postgresql else ''}) "
            "SELECT id FROM locked WHERE moved",
            [value for each in additions for value in (_key(each.table, is_postgresql), each.expected)],
        )
        return {keys[str(key)] for (key,) in cursor.fetchall()}


def write(additions: Sequence[Addition]) -> bool:
    """False, with the transaction to be undone, if any head is not where it was expected."""
    is_postgresql = connection.vendor == "postgresql"
    heads: list[Any] = []
    rows: list[Any] = []
    for table, expected, deadline, added in additions:
        key = _key(table, is_postgresql)
        heads += (key, expected, added[-1][0], deadline)
        for position, at, change in added:
            rows += (key, position, at, sql.as_json(change).decode())
    head = "(%s::uuid,%s,%s,%s::bigint)" if is_postgresql else "(%s,%s,%s,%s)"
    with connection.cursor() as cursor:
        cursor.execute(
            "UPDATE tables_head SET position = moved.column3, deadline = moved.column4 "
            f"FROM (VALUES {','.join([head] * len(additions))}) AS moved "
            "WHERE id = moved.column1 AND position = moved.column2",
            heads,
        )
        if cursor.rowcount != len(additions):
            return False
        values = ",".join(["(%s,%s,%s,%s)"] * (len(rows) // 4))
        cursor.execute(f"INSERT INTO tables_logrow (table_id, position, at, change) VALUES {values}", rows)
    return True


def _key(table: str, is_postgresql: bool) -> str:
    """As Django stores a UUID."""
    return table if is_postgresql else table.replace("-", "")
