"""How long a player has played today, and the limit that they set themselves."""

from collections.abc import Collection
from datetime import datetime, timedelta

from django.utils import timezone

from accounts.models import User
from bowang.core import clock
from bowang.core.db import sql
from bowang.core.realtime import push
from games.tables.models import Participant
from lobby.butler.models import ButlerNote

LIMITS = (30, 60, 90, 120, 180, 240)
"""In minutes."""
PAUSE = timedelta(minutes=2)
"""A gap between hands counts as play if it is no longer than this."""


def limit_of(user_id: int) -> int | None:
    return ButlerNote.objects.filter(user=user_id).values_list("minutes_a_day", flat=True).first()


def set_limit(*, user: User, minutes: int | None) -> None:
    ButlerNote.objects.update_or_create(user=user, defaults={"minutes_a_day": minutes})
    push.nudge(user.pk)


def past_their_limit(moments: Collection[tuple[int, datetime]]) -> set[tuple[int, datetime]]:
    """Those of these players and moments at which the player had used up that day's time."""
    users = {user for user, _at in moments}
    limits = dict(sql.values_list(ButlerNote, "user", "minutes_a_day", user__in=users))
    return {(user, at) for user, at in moments if limits.get(user) and _minutes(user, at) >= limits[user]}


def minutes_today(user_id: int) -> int:
    return _minutes(user_id, clock.now())


def _minutes(user_id: int, until: datetime) -> int:
    """On that moment's day."""
    midnight = timezone.localtime(until).replace(hour=0, minute=0, second=0, microsecond=0)
    played, counted_from = timedelta(), None
    parts = own = Participant.objects.filter(user=user_id, had_fled=False).order_by("-pk")
    # Newest first, so that a long history is never read.
    while batch := list(parts.values_list("pk", "hand__started_at", "hand__ended_at")[:100]):
        for _pk, started, ended in batch:
            if started > until:
                continue
            start, end = max(started, midnight), min(ended or until, until)
            if end < midnight:
                return played // timedelta(minutes=1)
            if counted_from and counted_from - end <= PAUSE:
                end = counted_from
            played += max(end - start, timedelta())
            counted_from = start
        parts = own.filter(pk__lt=batch[-1][0])
    return played // timedelta(minutes=1)
