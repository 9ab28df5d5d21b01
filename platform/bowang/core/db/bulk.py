"""Replace all the rows of a table, and read or set its id counter. Backups and restores call this."""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import Any

from django.db import connection, models


def replace_rows(table: str, columns: Sequence[str], rows: Iterator[Sequence[Any]]) -> None:
    quote = connection.ops.quote_name
    into = f"{quote(table)} ({', '.join(map(quote, columns))})"
    with connection.cursor() as cursor:
        cursor.execute(f"DELETE FROM {quote(table)}")
        if connection.vendor == "postgresql":
            with connection.wrap_database_errors, cursor.copy(f"COPY {into} FROM STDIN") as copy:
                for row in rows:
                    copy.write_row(row)
        else:
            insert = f"INSERT INTO {into} VALUES ({', '.join(['%s'] * len(columns))})"
            while batch := list(islice(rows, 500)):
                cursor.executemany(insert, batch)


def defer_constraints() -> None:
    """On PostgreSQL a migration leaves the keys that it adds checked at once, until its transaction ends."""
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            cursor.execute("SET CONSTRAINTS ALL DEFERRED")


def last_id(model: type[models.Model]) -> int:
    if not (counted := model._meta.auto_field):
        return 0
    table = model._meta.db_table
    with connection.cursor() as cursor:
        if connection.vendor == "postgresql":
            cursor.execute(
                "SELECT pg_sequence_last_value(pg_get_serial_sequence(%s, %s))", [table, counted.column]
            )
        else:
            cursor.execute("SELECT max(seq) FROM sqlite_sequence WHERE name = %s", [table])
        return cursor.fetchone()[0] or 0


def count_on_from(model: type[models.Model], last: int) -> None:
    if not (counted := model._meta.auto_field):
        return
    table = model._meta.db_table
    last = max(last, model._base_manager.aggregate(last=models.Max("pk", default=0))["last"])
    with connection.cursor() as cursor:
        if connection.vendor == "postgresql":
            sequence = [table, counted.column, max(last, 1), last > 0]
            cursor.execute("SELECT setval(pg_get_serial_sequence(%s, %s), %s, %s)", sequence)
        else:
            cursor.execute("DELETE FROM sqlite_sequence WHERE name = %s", [table])
            cursor.execute("INSERT INTO sqlite_sequence (name, seq) VALUES (%s, %s)", [table, last])
