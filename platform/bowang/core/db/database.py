"""Use the database outside a request: from long-lived threads, from async code, or as a snapshot."""

import asyncio
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from typing import Any, ParamSpec, TypeVar

from django.db import DatabaseError, connection, transaction

P = ParamSpec("P")
T = TypeVar("T")

# A few threads serve all sockets: connections stay few, and one slow read holds up nobody else.
_threads = ThreadPoolExecutor(6, thread_name_prefix="database")


@contextmanager
def borrowed_connection() -> Iterator[None]:
    """For long-lived threads: hand a pooled connection back, and keep an SQLite one unless it failed."""
    try:
        yield
    except DatabaseError:
        connection.close()
        raise
    finally:
        if connection.vendor != "sqlite":
            connection.close()


def hand_back() -> None:
    """Before a request waits: a queue must not keep the pool's connections from the tables."""
    if connection.vendor != "sqlite" and not connection.in_atomic_block:
        connection.close()


async def in_thread(function: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
    def call() -> T:
        with borrowed_connection():
            return function(*args, **kwargs)

    return await asyncio.get_running_loop().run_in_executor(_threads, call)


@contextmanager
def snapshot() -> Iterator[None]:
    """Read the database as it is at one moment, blocking no writer."""
    connection.ensure_connection()
    if connection.vendor == "postgresql":
        with transaction.atomic(), connection.cursor() as cursor:
            cursor.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ READ ONLY")
            yield
        return
    sqlite: Any = connection
    mode, sqlite.transaction_mode = sqlite.transaction_mode, "DEFERRED"
    try:
        with transaction.atomic():
            yield
    finally:
        sqlite.transaction_mode = mode
