"""Friends and blocks."""

from typing import Literal

from django.db import transaction
from django.db.models import Q, QuerySet
from django.utils.translation import gettext as _

from accounts.models import Block, Friendship, User
from bowang.core.errors import Refusal

Relation = Literal["self", "none", "asked", "asking", "friend", "blocked"]
"""What another player is to the viewer, who has `asked` them, or whom they are `asking`."""


def friend_ids(user_id: int) -> set[int]:
    pairs = Friendship.objects.filter(Q(first=user_id) | Q(second=user_id), accepted=True)
    return {each for pair in pairs.values_list("first", "second") for each in pair} - {user_id}


def avoided(user_id: int) -> set[int]:
    """Whom this player has blocked, and who has blocked them."""
    pairs = Block.objects.filter(Q(blocker=user_id) | Q(blocked=user_id))
    return {each for pair in pairs.values_list("blocker", "blocked") for each in pair} - {user_id}


def relation(user: User, other: User) -> Relation:
    if user.pk == other.pk:
        return "self"
    if Block.objects.filter(blocker=user, blocked=other).exists():
        return "blocked"
    if not (friendship := _between(user, other).first()):
        return "none"
    return "friend" if friendship.accepted else "asked" if friendship.asker_id == user.pk else "asking"


@transaction.atomic
def befriend(*, user: User, other: User) -> None:
    """Ask, or accept if they have asked."""
    first, second = _lock(user, other)
    if other.pk in avoided(user.pk):
        raise Refusal("blocked", _("Unblock this player first."), status=409)
    Friendship.objects.get_or_create(first_id=first, second_id=second, defaults={"asker": user})
    _between(user, other).filter(asker=other).update(accepted=True)


@transaction.atomic
def unfriend(*, user: User, other: User) -> None:
    """Also declines or withdraws a request."""
    _lock(user, other)
    _between(user, other).delete()


@transaction.atomic
def block(*, user: User, other: User) -> None:
    unfriend(user=user, other=other)
    Block.objects.get_or_create(blocker=user, blocked=other)


def unblock(*, user: User, other: User) -> None:
    Block.objects.filter(blocker=user, blocked=other).delete()


def _between(user: User, other: User) -> QuerySet[Friendship]:
    return Friendship.objects.filter(first=min(user.pk, other.pk), second=max(user.pk, other.pk))


def _lock(user: User, other: User) -> list[int]:
    if user.pk == other.pk:
        raise Refusal("yourself", _("That is you."))
    pair = User.objects.filter(pk__in=[user.pk, other.pk]).select_for_update(no_key=True)
    return list(pair.order_by("pk").values_list("pk", flat=True))
