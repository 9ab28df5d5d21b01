"""Each game's players, best first: established ratings, then provisional ones, then wins alone.

Of two provisional ratings, the one with more opponents comes first: one partner cannot lift it to the top.
"""

from dataclasses import dataclass
from typing import NamedTuple

from django.db.models import Q, QuerySet

from accounts import friends
from accounts.models import User
from bowang.core.http import paging
from lobby.ratings.models import BEST_FIRST, BaseStanding, BotStanding, Standing

AMONG = ("all", "friends", "bots")
"""People, the viewer's friends among them, or the bots' ladder."""


class Place(NamedTuple):
    number: int
    standing: BaseStanding


@dataclass(frozen=True)
class Board:
    places: list[Place]
    own: Place | None
    has_more: bool


def board(*, viewer: User, game: str, among: str, after: int = 0, size: int = paging.SIZE) -> Board:
    """The places that follow place `after`."""
    rows = _listed(viewer, game, among).select_related("user")
    found = list(rows.order_by(*BEST_FIRST)[after : after + size + 1])
    own = rows.filter(user=viewer).first()
    return Board(
        places=[Place(number, standing) for number, standing in enumerate(found[:size], after + 1)],
        own=Place(rows.filter(_ahead_of(own)).count() + 1, own) if own else None,
        has_more=len(found) > size,
    )


def _listed(viewer: User, game: str, among: str) -> QuerySet[BaseStanding]:
    if among == "bots":
        bots = BotStanding.objects.filter(game=game, user__is_active=True, user__bot_since__isnull=False)
        return bots.filter(grade__gt=Standing.Grade.UNRATED).exclude(user__owner__is_active=False)
    rows = Standing.objects.filter(game=game, user__is_active=True, user__bot_since=None)
    if among == "friends":
        # Friends who play only in private rooms have no rating, and are compared by their wins.
        return rows.filter(user__in={viewer.pk, *friends.friend_ids(viewer.pk)})
    return rows.filter(grade__gt=Standing.Grade.UNRATED)


def _ahead_of(own: BaseStanding) -> Q:
    alike = Q(grade=own.grade, opponents=own.opponents)
    return (
        Q(grade__gt=own.grade)
        | Q(grade=own.grade, opponents__gt=own.opponents)
        | alike & Q(rating__gt=own.rating)
        | alike & Q(rating=own.rating, wins__gt=own.wins)
        | alike & Q(rating=own.rating, wins=own.wins, user__lt=own.user_id)
    )
