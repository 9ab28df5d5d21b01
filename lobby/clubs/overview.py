"""A player's clubs at a glance, for the lobby and for their list of clubs."""

from collections import Counter
from dataclasses import dataclass

from accounts.models import User
from lobby.clubs import access
from lobby.clubs.access import Status
from lobby.clubs.models import ClubTable, Membership


@dataclass(frozen=True)
class Glance:
    me: Membership
    seated: int
    """How many are at its tables. An applicant is not told."""
    applicants: int
    """Only an organiser is told."""


def of(user: User) -> list[Glance]:
    own = list(access.clubs_of(user))
    tables = ClubTable.objects.filter(club__in=[me.club_id for me in own if me.is_member])
    seated = Counter(club for club, seats in tables.values_list("club", "seats") for seat in seats if seat)
    waiting = Membership.objects.filter(
        club__in=[me.club_id for me in own if me.organises], status=Status.WAITING
    )
    applicants = Counter(waiting.values_list("club", flat=True))
    return [Glance(me, seated[me.club_id], applicants[me.club_id]) for me in own]
