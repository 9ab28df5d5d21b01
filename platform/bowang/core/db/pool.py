"""PostgreSQL's connection pool, made to recover at once from a restart."""

from typing import Any

import psycopg
from django.db import connection
from psycopg_pool import ConnectionPool


class Connection(psycopg.Connection[Any]):
    def execute(self, *args: Any, **kwargs: Any) -> Any:
        """Only the pool's health check comes this way. Django's queries go through cursors."""
        try:
            return super().execute(*args, **kwargs)
        except psycopg.OperationalError:
            # The rest are dead too, and the pool would sleep 1, 2, 4… seconds between finding them so.
            postgresql: Any = connection
            postgresql.pool.check()
            raise


RECOVERY = {
    "connection_class": Connection,
    # Its waits between attempts double too, for five minutes. Giving up and starting again keeps them short.
    "reconnect_timeout": 1,
    "reconnect_failed": ConnectionPool.check,
}
