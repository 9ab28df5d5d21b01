"""The audit log. Write to it in the transaction that makes the change."""

from django.contrib.auth.base_user import AbstractBaseUser
from django.db.models import Model

from bowang.core import clock
from bowang.core.models import JournalEntry


def record(
    staff: AbstractBaseUser | None,
    action: str,
    target: Model | None,
    *,
    player: int | None = None,
    **details: object,
) -> JournalEntry:
    """Name players by number only: an entry outlives their account."""
    return JournalEntry.objects.create(
        at=clock.now(),
        staff_id=staff.pk if staff else None,
        staff=staff.get_username() if staff else "",
        action=action,
        target=f"{target._meta.model_name} {getattr(target, 'number', target.pk)}" if target else "",
        player_id=player,
        details=details,
    )
