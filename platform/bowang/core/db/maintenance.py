"""Statements about the database as a whole, which start-up, backups and the demo need."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db import connection

_MIGRATION_LOCK = 0x626F77616E67  # "bowang"
_BACKUP_LOCK = _MIGRATION_LOCK + 1


def has_rows(table: str) -> bool:
    with connection.cursor() as cursor:
        cursor.execute(f"SELECT 1 FROM {connection.ops.quote_name(table)} LIMIT 1")
        return bool(cursor.fetchone())


def size() -> int:
    """In bytes, with the indexes."""
    with connection.cursor() as cursor:
        cursor.execute(
            "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
            if connection.vendor == "sqlite"
            else "SELECT sum(pg_total_relation_size(oid)) FROM pg_class "
            "WHERE relkind = 'r' AND relnamespace = current_schema()::regnamespace"
        )
        return int(cursor.fetchone()[0] or 0)


# PostgreSQL


@contextmanager
def migration_lock() -> Iterator[None]:
    _run("SELECT pg_advisory_lock(%s)", _MIGRATION_LOCK)
    try:
        yield
    finally:
        _run("SELECT pg_advisory_unlock(%s)", _MIGRATION_LOCK)


@contextmanager
def backup_turn() -> Iterator[bool]:
    """False if another process has the turn. One that dies gives it up."""
    with connection.cursor() as cursor:
        cursor.execute("SELECT pg_try_advisory_lock(%s)", [_BACKUP_LOCK])
        is_ours = bool(cursor.fetchone()[0])
    try:
        yield is_ours
    finally:
        if is_ours:
            _run("SELECT pg_advisory_unlock(%s)", _BACKUP_LOCK)


def has_other_clients() -> bool:
    with connection.cursor() as cursor:
        cursor.execute(
            "SELECT count(*) FROM pg_stat_activity WHERE datname = current_database() "
            "AND backend_type = 'client backend' AND pid <> pg_backend_pid()"
        )
        return bool(cursor.fetchone()[0])


def move_tables(new_schema: str) -> None:
    schema = connection.ops.quote_name(new_schema)
    _run(f"CREATE SCHEMA {schema}")
    for table in _quoted_tables():
        _run(f"ALTER TABLE {table} SET SCHEMA {schema}")


def drop_tables() -> None:
    for table in _quoted_tables():
        _run(f"DROP TABLE {table} CASCADE")


def gather_statistics() -> None:
    """Until it has them, the planner takes every table for a small one."""
    _run(f"ANALYZE {', '.join(_quoted_tables())}")


# SQLite


def checkpoint() -> None:
    _run("PRAGMA wal_checkpoint(TRUNCATE)")


def stop_flushing() -> None:
    """Until this connection closes, a power cut may damage the database."""
    _run("PRAGMA synchronous=OFF")


def _quoted_tables() -> list[str]:
    return [connection.ops.quote_name(table) for table in connection.introspection.table_names()]


def _run(statement: str, *values: int) -> None:
    with connection.cursor() as cursor:
        cursor.execute(statement, values or None)
