"""Back the hall up before any migration, or stop the migration. Django's `pre_migrate` signal calls this."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Literal

from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.db import connection
from django.db.migrations.recorder import MigrationRecorder

from bowang.backups import folder, saving
from bowang.core import console
from bowang.core.db import maintenance
from bowang.server.checks import secret_key

Need = Literal["backup", "right key"]

_waived: set[Need] = set()


@contextmanager
def without(need: Need) -> Iterator[None]:
    """`restore` has a backup already, and `accept_key` is for a hall whose key is gone."""
    _waived.add(need)
    try:
        yield
    finally:
        _waived.discard(need)


def back_up_first() -> None:
    """Nothing here uses today's tables. The keeper tries restoring the file once the hall is open."""
    applied = len(MigrationRecorder(connection).applied_migrations())
    if not applied or not settings.BOWANG_BACKUPS_KEPT or "backup" in _waived:
        return
    if "right key" not in _waived and (complaint := secret_key.fault()):
        raise ImproperlyConfigured(complaint)
    try:
        entry = _save(applied)
    except (folder.NoRoom, ImproperlyConfigured, OSError) as error:
        raise ImproperlyConfigured(
            f"the hall was not migrated, because it could not be backed up first: {str(error).rstrip('.')}. "
            "Mend that and try again. If you have your own backup, start once with BOWANG_BACKUPS_KEPT=0."
        ) from None
    line = f"Before migrating, the hall was backed up in {folder.path() / entry.name}."
    print(console.worded(line, sys.stdout), flush=True)


def _save(applied: int) -> folder.Entry:
    with folder.workspace() as scratch:
        folder.make_room(maintenance.size())
        saving.back_up(draft := scratch / "hall.bowang")
        entry = folder.add(draft, "upgrade", migrations=applied)
        # A migration that fails at every restart must neither fill the disk nor displace the first file.
        for earlier in folder.entries()[:-1]:
            if (earlier.migrations, earlier.state) == (applied, "untried"):
                folder.remove(earlier)
    return entry
