"""Passes to watch a table. `access` decides what one is worth."""

from uuid import UUID

from accounts.models import User
from games.tables.models import WatchPass


def grant(*, user: User, table_id: UUID) -> None:
    WatchPass.objects.get_or_create(user=user, table_id=table_id)


def holds(user: User, table_id: str) -> bool:
    return WatchPass.objects.filter(user=user, table__pk=table_id).exists()


def prune() -> None:
    WatchPass.objects.filter(table__is_open=False).delete()


def export(user: User) -> list[str]:
    return [str(table) for table in WatchPass.objects.filter(user=user).values_list("table", flat=True)]


def erase(user: User) -> None:
    WatchPass.objects.filter(user=user).delete()
