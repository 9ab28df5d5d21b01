"""Write a backup of a hall, which may be running. `bowang backup` calls this."""

from pathlib import Path

from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.db import DatabaseError, connection
from django.db.migrations.recorder import MigrationRecorder

from bowang.backups import archive, rows
from bowang.backups.schema import Schema
from bowang.core import clock, failures
from bowang.core.db.database import snapshot
from bowang.server import startup


def back_up(path: Path) -> int:
    """Returns the number of rows. The hall is saved as it is, even if this release has yet to migrate it."""
    try:
        if path.exists() or path.is_symlink():
            raise ImproperlyConfigured(f"{path} already exists. Name a new file.")
        startup.reach_database()
        with snapshot():
            migrations = frozenset(MigrationRecorder(connection).applied_migrations())
            if not migrations:
                raise ImproperlyConfigured("there is no hall here. Check BOWANG_HOME and DATABASE_URL.")
            header = archive.Header(clock.now(), settings.SECRET_KEY, migrations)
            return archive.write(path, header, map(rows.dump, Schema(migrations).tables.values()))
    except archive.Unusable as fault:
        raise ImproperlyConfigured(f"this hall {fault}.") from None
    except OSError as error:
        raise ImproperlyConfigured(f"cannot write {path} ({error.strerror}).") from None
    except DatabaseError as error:
        reason = " ".join(str(error).split())
        raise ImproperlyConfigured(
            failures.explain(error) or f"cannot read the database ({reason})."
        ) from None
