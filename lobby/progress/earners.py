"""Lock the players whose progress is about to change. Every writer in this package starts here."""

from collections.abc import Collection

from accounts.models import User


def lock(users: Collection[int]) -> set[int]:
    """Until the transaction ends. Returns those who can earn: not bot accounts, nor deleted ones."""
    people = User.objects.filter(pk__in=users, deleted_at=None, bot_since=None)
    return set(people.select_for_update(no_key=True).order_by("pk").values_list("pk", flat=True))
