"""Reminders, above every page, of the codes that a member of staff has made and not yet saved."""

from collections.abc import Callable

from accounts import unsaved
from accounts.models import User

Reminder = tuple[str, str]
"""A label and a URL."""

KINDS: dict[str, Callable[[User, int], Reminder | None]] = {}
"""The feature that makes each `unsaved.Kind` adds a function of the member of staff and the subject."""


def reminders(staff: User) -> list[Reminder]:
    kept = unsaved.of(staff).values_list("kind", "subject")
    return [reminder for kind, subject in kept if (reminder := KINDS[kind](staff, subject))]
