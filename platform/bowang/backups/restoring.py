"""Replace this hall's data with a backup's. `bowang restore` calls this."""

from collections.abc import Callable, Iterable
from pathlib import Path

from django.conf import settings
from django.core.exceptions import ImproperlyConfigured, ValidationError
from django.db import DatabaseError, connection, transaction
from django.utils import timezone

from bowang.backups import archive, encryption, rows, targets, upgrading
from bowang.backups.schema import Schema
from bowang.config import data_folder, environment
from bowang.core import clock
from bowang.core.db import bulk
from bowang.server import startup


def restore(
    path: Path, *, replace: bool, say: Callable[[str], None], passphrases: Iterable[str] = ()
) -> None:
    with encryption.opened(path, passphrases) as plain:
        _restore(path, plain, replace=replace, say=say)


def _restore(path: Path, plain: Path, *, replace: bool, say: Callable[[str], None]) -> None:
    header, schema = _checked(path, plain)
    if environment.text("BOWANG_SECRET_KEY", header.secret_key) != header.secret_key:
        raise ImproperlyConfigured(
            "BOWANG_SECRET_KEY is not the backup's key, so every guest would be lost. Restore without it, "
            f"then set it to the key in {settings.BOWANG_HOME / 'secret_key'}."
        )
    aside = settings.BOWANG_HOME / f"replaced_{timezone.localtime(clock.now()):%Y%m%d_%H%M%S}"
    target = targets.PostgreSQL(aside) if connection.vendor == "postgresql" else targets.SQLite(aside)
    with startup.lock_home():
        try:
            if (has_data := target.claim()) and not replace:
                raise ImproperlyConfigured("this hall has data. Add --replace to move it aside and restore.")
            keep = has_data or target.has_remains
            with target.emptied(keep=keep):
                schema.create()
                _load(plain, schema)
        except (archive.Unusable, DatabaseError, OSError, ValidationError, TypeError, OverflowError) as error:
            reason = " ".join(str(error).split())
            raise ImproperlyConfigured(f"cannot restore {path}, so nothing was changed ({reason}).") from None
        _adopt_key(header.secret_key, aside, keep=keep)
        say(f"Restored the hall as it was at {timezone.localtime(header.made_at):%Y-%m-%d %H:%M:%S %Z}.")
        if keep:
            say(target.where_kept())
        # From here it is an ordinary upgrade, which also installs the append-only triggers.
        with upgrading.without("backup"):
            startup.migrate()


def _checked(path: Path, plain: Path) -> tuple[archive.Header, Schema]:
    """Reads the whole file, and nothing of the hall."""
    try:
        if path.exists() and not path.is_file():
            raise archive.Unusable("is not a file")
        with archive.read(plain) as (header, sections):
            found = sorted((section.table, sorted(section.columns)) for section in sections)
        schema = Schema(header.migrations)
        if not found or found != sorted(
            (name, sorted(rows.columns(of))) for name, of in schema.tables.items()
        ):
            raise archive.Unusable("does not have the tables that its migrations make")
    except archive.Unusable as fault:
        raise ImproperlyConfigured(f"{path} {fault}.") from None
    except OSError as error:
        raise ImproperlyConfigured(f"cannot read {path} ({error.strerror}).") from None
    return header, schema


def _load(path: Path, schema: Schema) -> None:
    with (
        connection.constraint_checks_disabled(),
        transaction.atomic(),
        archive.read(path) as (_header, sections),
    ):
        bulk.defer_constraints()
        for section in sections:
            rows.load(schema.tables[section.table], section)
        connection.check_constraints()


def _adopt_key(key: str, aside: Path, *, keep: bool) -> None:
    if keep:
        aside.mkdir(mode=0o700, exist_ok=True)
        if old := environment.text("BOWANG_SECRET_KEY") or data_folder.stored_secret_key(
            settings.BOWANG_HOME
        ):
            data_folder.store_secret_key(aside, old)
    data_folder.store_secret_key(settings.BOWANG_HOME, key)
