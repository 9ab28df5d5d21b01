"""The thread that makes each day's backup, tries restoring it, and rotates. `serve` and `worker` run it."""

import logging
import threading
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext, suppress
from pathlib import Path

from django.conf import settings
from django.db import Error as DatabaseError
from django.db import connection

from bowang.backups import folder, status
from bowang.backups.child import Child, Failed, Stopped
from bowang.core.db import maintenance
from bowang.core.db.database import borrowed_connection
from bowang.core.models import BackupStatus

logger = logging.getLogger(__name__)

Fault = BackupStatus.Fault

_LOOK_EVERY_SECONDS = 5


@contextmanager
def running(*, makes: bool) -> Iterator[None]:
    """One of many web nodes `makes` none. It only tries the backup that it made before migrating."""
    if not settings.BOWANG_BACKUPS_KEPT:
        yield
        return
    child, stopping = Child(), threading.Event()
    thread = threading.Thread(
        target=_keep, args=[Keeper(child, makes), stopping], name="backups", daemon=True
    )
    thread.start()
    try:
        yield
    finally:
        stopping.set()
        child.stop()
        thread.join(5)


def _keep(keeper: "Keeper", stopping: threading.Event) -> None:
    for name in ("work", "download"):
        # Entering clears what a kill has left. A fault here is met again, and reported, by the next backup.
        with suppress(OSError), folder.workspace(name, wait=False):
            pass
    while not stopping.wait(_LOOK_EVERY_SECONDS):
        try:
            # The rest of the hall reports a database that is away.
            with suppress(Stopped, DatabaseError), borrowed_connection():
                keeper.look()
        except Exception:
            logger.exception("The backups thread failed.")
    connection.close()


class Keeper:
    def __init__(self, child: Child, makes: bool) -> None:
        self._child = child
        self._makes = makes
        self._has_tried = False

    def look(self) -> None:
        """Does whatever is due, unless another node is at it."""
        if not settings.REDIS_URL:
            # Files may have been deleted, or the database restored.
            status.note_files()
        if not self._has_work():
            return
        with maintenance.backup_turn() if connection.vendor == "postgresql" else nullcontext(True) as is_ours:
            if is_ours and self._has_work():
                self._work()

    def _has_work(self) -> bool:
        now = status.current()
        if self._makes and now.asked:
            return True
        # Whoever restarts a hall may have mended the fault.
        if self._has_tried and status.has_just_failed(now):
            return False
        return (self._makes and status.is_due(now)) or bool(_untried())

    def _work(self) -> None:
        self._has_tried = True
        if _untried():
            # One that was made before a migration is not noted yet, and stands for the day's.
            status.note_files()
        before = status.current()
        is_asked = self._makes and before.asked
        fault = Fault.SAVING
        try:
            if is_asked or (self._makes and status.is_due(before)):
                self._save("manual" if is_asked else "daily")
            fault = Fault.TRIAL
            for entry in _untried():
                self._prove(entry)
        except folder.NoRoom as error:
            _report(Fault.ROOM, error)
        except (Failed, OSError) as error:
            _report(fault, error)
        if is_asked:
            status.note_answered()

    def _save(self, kind: folder.Kind) -> None:
        with folder.workspace() as scratch:
            folder.make_room(maintenance.size())
            self._child.save(draft := scratch / "hall.bowang")
            folder.add(draft, kind)
            folder.rotate()
        status.note_files()

    def _prove(self, entry: folder.Entry) -> None:
        with folder.workspace() as scratch:
            # The rows are in SQLite's log first, and then in its file too.
            folder.make_room(2 * maintenance.size())
            if entry in folder.entries():
                self._try(entry, scratch / "trial")
            folder.rotate()
        status.note_files()

    def _try(self, entry: folder.Entry, home: Path) -> None:
        try:
            self._child.try_restoring(folder.path() / entry.name, home)
        except Failed as error:
            # It is kept: a copy of a hall with one fault in its ledger is better than none.
            folder.mark(entry, "bad")
            _report(Fault.TRIAL, error)
        else:
            folder.mark(entry, "good")
            status.note_success()


def _untried() -> list[folder.Entry]:
    return [each for each in folder.entries() if each.state == "untried"]


def _report(fault: BackupStatus.Fault, error: Exception) -> None:
    logger.error("The backup failed (%s): %s", fault.value, error)
    status.note_failure(fault, str(error))
