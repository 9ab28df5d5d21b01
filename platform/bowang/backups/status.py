"""How the backups stand, as every node sees it. The keeper writes this, and the back-office reads it."""

import socket
from datetime import date, datetime, timedelta

from django.contrib.auth.base_user import AbstractBaseUser
from django.db import transaction
from django.utils import timezone

from bowang.backups import folder
from bowang.core import clock, journal
from bowang.core.models import BackupStatus

OLD_AFTER = timedelta(days=2)
RETRY_AFTER = timedelta(hours=1)
_DAY_BEGINS = timedelta(hours=4)


def current() -> BackupStatus:
    return BackupStatus.objects.first() or BackupStatus()


def entries(status: BackupStatus) -> list[folder.Entry]:
    return [folder.Entry(**each) for each in status.files]


def is_due(status: BackupStatus) -> bool:
    """On any other day than the last one's, so a clock that was wrong holds nothing up."""
    listed = entries(status)
    return not listed or _day(listed[-1].made_at) != _day(clock.now())


def has_just_failed(status: BackupStatus) -> bool:
    return status.failed_at is not None and abs(clock.now() - status.failed_at) < RETRY_AFTER


def is_old(entry: folder.Entry) -> bool:
    return abs(clock.now() - entry.made_at) > OLD_AFTER


def ask(*, staff: AbstractBaseUser) -> None:
    """For a backup now. Asking again before it is made changes nothing."""
    with transaction.atomic():
        BackupStatus.objects.get_or_create()
        if BackupStatus.objects.filter(asked=False).update(asked=True):
            journal.record(staff, "backup.ask", None)


def note_answered() -> None:
    _update(asked=False)


def note_files() -> None:
    """This node's, which are the latest."""
    listed = [each._asdict() for each in folder.entries()]
    found = {"files": listed, "host": socket.gethostname(), "folder": str(folder.path())}
    if BackupStatus.objects.values(*found).first() != found:
        _update(**found)


def note_failure(fault: BackupStatus.Fault, detail: str) -> None:
    _update(failed_at=clock.now(), fault=fault, detail=detail)


def note_success() -> None:
    _update(failed_at=None, fault="", detail="")


def _update(**values: object) -> None:
    BackupStatus.objects.update_or_create(id=1, defaults=values)


def _day(moment: datetime) -> date:
    return timezone.localdate(moment - _DAY_BEGINS)
