"""The weekly board: who has earned the most experience from Monday to Sunday, in the hall's time zone."""

from dataclasses import dataclass
from datetime import date, timedelta
from typing import NamedTuple

from django.db.models import Sum
from django.utils.translation import gettext as _

from accounts import friends
from accounts.models import User
from bowang.core import clock
from bowang.core.errors import Refusal
from bowang.core.models import Policy
from lobby.progress.models import PlayDay

SIZE = 50


class Place(NamedTuple):
    place: int
    """Equal experience shares one."""
    player: User
    experience: int


@dataclass(frozen=True)
class Board:
    first_day: date
    last_day: date
    results: list[Place]
    own: Place | None


def is_on(policy: Policy) -> bool:
    return policy.titles and policy.weekly_board


def of_week(*, viewer: User, last_week: bool = False, among_friends: bool = False) -> Board:
    if not is_on(Policy.current()):
        raise Refusal("no_board", _("This hall does not offer that."), status=404)
    today = clock.today()
    monday = today - timedelta(days=today.weekday(), weeks=last_week)
    sunday = monday + timedelta(days=6)
    days = PlayDay.objects.filter(
        day__range=(monday, sunday), experience__gt=0, user__is_active=True, user__bot_since=None
    )
    if among_friends:
        days = days.filter(user__in={viewer.pk, *friends.friend_ids(viewer.pk)})
    totals = days.values_list("user").annotate(total=Sum("experience"))
    best = dict(totals.order_by("-total", "user")[:SIZE])
    players, figures = User.objects.in_bulk(best), list(best.values())
    places = [Place(figures.index(total) + 1, players[user], total) for user, total in best.items()]
    own = next((place for place in places if place.player == viewer), None)
    if not own and (total := dict(totals.filter(user=viewer)).get(viewer.pk)):
        own = Place(totals.filter(total__gt=total).count() + 1, viewer, total)
    return Board(monday, sunday, places, own)
