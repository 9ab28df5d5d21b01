"""Results that a player has yet to be told, as they fled or were away. Tables add them; pages show them."""

from uuid import UUID

from django.db.models import Exists, OuterRef, QuerySet

from accounts.models import User
from bowang.core.db import sql
from bowang.core.realtime import push
from games.tables.models import Participant
from lobby.playing.models import MissedHand


def note(part_ids: list[int]) -> None:
    parts = Participant.objects.filter(pk__in=part_ids, user__deleted_at=None).values_list("pk", "user")
    for each in MissedHand.objects.bulk_create(MissedHand(part_id=pk, user_id=user) for pk, user in parts):
        push.nudge(each.user_id)


def untold(user_id: int) -> QuerySet[MissedHand]:
    """The latest first. Whoever went on to play at the same table has seen the result there."""
    if not sql.exists(MissedHand, user=user_id):
        return MissedHand.objects.none()
    later = Participant.objects.filter(
        user=user_id, pk__gt=OuterRef("part"), hand__table=OuterRef("part__hand__table")
    )
    return MissedHand.objects.filter(~Exists(later), user=user_id).order_by("-pk")


def dismiss(*, user: User, hand_id: UUID) -> None:
    if MissedHand.objects.filter(user=user, part__hand=hand_id).delete()[0]:
        push.nudge(user.pk)


def export(user: User) -> list[UUID]:
    return list(untold(user.pk).values_list("part__hand", flat=True))


def erase(user: User) -> None:
    MissedHand.objects.filter(user=user).delete()
