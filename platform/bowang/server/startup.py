"""The checks, locks and migration that commands run before they touch the hall's data."""

from contextlib import nullcontext

from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.core.management import call_command
from django.db import DatabaseError, connection
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.loader import MigrationLoader
from filelock import BaseFileLock, FileLock, Timeout
from redis import Redis, RedisError

from bowang.config import data_folder
from bowang.core.db import maintenance
from bowang.core.realtime import leases
from bowang.server.checks import database_file, secret_key


def lock_home() -> BaseFileLock:
    """Without Redis, two processes could not tell each other about a move. Keep the lock while serving."""
    lock = FileLock(settings.BOWANG_HOME / "serve.lock")
    try:
        lock.acquire(blocking=False)
    except Timeout:
        raise ImproperlyConfigured(
            f"a hall is already running from {settings.BOWANG_HOME}. Stop it first."
        ) from None
    return lock


def reach_redis() -> None:
    try:
        with Redis.from_url(settings.REDIS_URL, socket_connect_timeout=5) as redis:
            redis.ping()
    except RedisError as error:
        raise ImproperlyConfigured(f"cannot reach Redis ({error})") from None


def reach_database() -> None:
    """Every command's first use of the database. An SQLite one is read whole, to find any damage."""
    if connection.vendor == "sqlite" and connection.connection is None:
        database_file.refuse_damage()
    try:
        connection.ensure_connection()
    except DatabaseError as error:
        if connection.vendor == "sqlite":
            raise  # `failures` knows more of why.
        raise ImproperlyConfigured(f"cannot open the database ({' '.join(str(error).split())}).") from None


def migrate() -> None:
    reach_database()
    _refuse_a_newer_hall()
    with maintenance.migration_lock() if connection.vendor == "postgresql" else nullcontext():
        call_command("migrate", verbosity=0, skip_checks=True)
    data_folder.note_hall(settings.BOWANG_HOME)


def check_secret_key() -> None:
    refuse_another_nodes_key()
    secret_key.require()


def refuse_another_nodes_key() -> None:
    if settings.REDIS_URL and leases.another_key_is_in_use():
        raise ImproperlyConfigured(
            "a running node of this hall has a different secret key, and each would sign out the other's "
            "players. Set the same BOWANG_SECRET_KEY for every node and worker."
        )


def take_lease() -> str:
    """Returns the new node's id. The lease comes first, so that nodes which start together see each other."""
    leases.renew(node := leases.new_node())
    try:
        refuse_another_nodes_key()
    except ImproperlyConfigured:
        leases.give_up(node)
        raise
    return node


def require_hall() -> None:
    reach_database()
    _refuse_a_newer_hall()
    executor = MigrationExecutor(connection)
    if executor.migration_plan(executor.loader.graph.leaf_nodes()):
        raise ImproperlyConfigured("there is no up-to-date hall here yet. Run `bowang serve` first.")


def _refuse_a_newer_hall() -> None:
    """Django would carry on over tables that it does not know the shape of."""
    loader = MigrationLoader(connection)
    squashed = {key for each in loader.replacements.values() for key in each.replaces}
    unknown = loader.applied_migrations.keys() - loader.disk_migrations.keys() - squashed
    if any(app in loader.migrated_apps for app, _name in unknown):
        raise ImproperlyConfigured("this hall was made by a newer release of Bowang. Upgrade first.")
