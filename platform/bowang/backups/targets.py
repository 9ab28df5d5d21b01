"""Empty the database for a restore. Its old data is moved aside, and only if the restore succeeds."""

import sqlite3
import tempfile
from abc import ABC, abstractmethod
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path

from django.apps import apps
from django.core.exceptions import ImproperlyConfigured
from django.db import DatabaseError, connection, transaction

from bowang.config import files
from bowang.core.db import append_only, maintenance
from bowang.server import startup
from bowang.server.checks import database_file

# What merely starting a hall leaves behind.
_NOT_DATA = {"django_migrations", "django_content_type", "auth_permission", "core_lease", "core_backupstatus"}


class Target(ABC):
    def __init__(self, aside: Path) -> None:
        self.aside = aside
        self.has_remains = False
        """It has no data, but what is left of it is kept all the same."""

    @abstractmethod
    def claim(self) -> bool:
        """Refuses if the database is in use. Returns whether it has data."""

    @abstractmethod
    def emptied(self, *, keep: bool) -> AbstractContextManager[None]:
        """Within this the database is empty, and what is put there replaces the old unless it raises."""

    @abstractmethod
    def where_kept(self) -> str: ...


class SQLite(Target):
    """Built in a file of its own, which then takes the old one's place."""

    def claim(self) -> bool:
        # A broken database is a good reason to restore, and may yet be worth salvaging. Opening it could
        # cost it its log.
        if database_file.is_blank():
            self.has_remains = any(part.exists() for part in database_file.parts())
            return False
        try:
            return bool(database_file.damage()) or _has_data()
        except (DatabaseError, sqlite3.Error):
            return True
        finally:
            connection.close()

    @contextmanager
    def emptied(self, *, keep: bool) -> Iterator[None]:
        file = database_file.path()
        with tempfile.TemporaryDirectory(prefix=".restoring-", dir=file.parent) as scratch:
            draft = connection.settings_dict["NAME"] = Path(scratch) / file.name
            try:
                yield
                # Closing would do this too, but would say nothing if the disk were full.
                maintenance.checkpoint()
            finally:
                connection.close()
                connection.settings_dict["NAME"] = file
            for old in database_file.parts():
                if keep and old.exists():
                    self.aside.mkdir(mode=0o700, exist_ok=True)
                    old.rename(self.aside / old.name)
                old.unlink(missing_ok=True)
            draft.rename(file)
        files.flush(file.parent)

    def where_kept(self) -> str:
        return f"The old database and secret key are kept in {self.aside}."


class PostgreSQL(Target):
    """One transaction, in which the old tables move to a schema of their own."""

    def claim(self) -> bool:
        # Without a pool of our own, every other connection is somebody else's.
        connection.settings_dict["OPTIONS"].pop("pool", None)
        startup.reach_database()
        if maintenance.has_other_clients():
            raise ImproperlyConfigured(
                "the database is in use. Stop every node and worker, and close other connections to it."
            )
        return _has_data()

    @contextmanager
    def emptied(self, *, keep: bool) -> Iterator[None]:
        with transaction.atomic():
            # Triggers are known by name alone, so the old tables' would pass for the new ones'.
            append_only.remove(connection)
            if keep:
                maintenance.move_tables(self.aside.name)
            else:
                maintenance.drop_tables()
            yield
            maintenance.gather_statistics()

    def where_kept(self) -> str:
        return f"The old tables are kept in the schema {self.aside.name}, and their key in {self.aside}."


def _has_data() -> bool:
    ours = {model._meta.db_table for model in apps.get_models(include_auto_created=True)}
    tables = set(connection.introspection.table_names()) - _NOT_DATA
    # A table that is not the hall's is never dropped, even if it is empty.
    return any(table not in ours or maintenance.has_rows(table) for table in tables)
