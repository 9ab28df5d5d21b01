"""The only ways to fetch a tournament and its parts. To a stranger, a club's event looks like none at all."""

from datetime import datetime, timedelta

from django.db.models import Prefetch, Q, QuerySet
from django.utils.translation import gettext as _

from accounts.models import Role, User
from bowang.core import clock
from bowang.core.errors import Refusal
from games.tables.models import SeatClaim
from lobby.clubs import access as clubs
from lobby.tournaments.models import Competitor, Entry, Pairing, Tournament


def visible(user: User) -> QuerySet[Tournament]:
    """Those of their clubs, the hall's own, and the events on demand that they have played in."""
    own_clubs = clubs.memberships().filter(user=user, status=clubs.Status.MEMBER).values("club")
    entered = Competitor.objects.filter(user=user).values("tournament")
    of_the_hall = Q(club=None) & (Q(is_on_demand=False) | Q(pk__in=entered))
    return Tournament.objects.filter(Q(club__in=own_clubs) | of_the_hall)


def event_for(user: User, event_id: int) -> Tournament:
    if event := visible(user).filter(pk=event_id).first():
        return event
    raise no_such_event()


def audience(event: Tournament, user_ids: set[int]) -> set[int]:
    """Which of these players may see the event."""
    if event.club_id:
        members = clubs.memberships().filter(club=event.club_id, status=clubs.Status.MEMBER)
        return set(members.filter(user__in=user_ids).values_list("user", flat=True))
    if event.is_on_demand:
        return set(event.competitors.filter(user__in=user_ids).values_list("user", flat=True))
    return user_ids


def organises(user: User, event: Tournament) -> bool:
    """A club's organisers run its events, and the staff run the hall's."""
    if not event.club_id:
        return user.works_in(Role.SUPPORT)
    own = clubs.memberships().filter(club=event.club_id, user=user)
    return own.exclude(role=clubs.Role.MEMBER).exists()


def require_organiser(user: User, event: Tournament) -> None:
    if not organises(user, event):
        raise Refusal("not_organiser", _("Only the tournament's organisers can do that."), status=403)


def lock(event_id: int) -> Tournament:
    """Until the transaction ends. A table's commit can still add its report."""
    return Tournament.objects.select_for_update(no_key=True).get(pk=event_id)


def entries(event: Tournament) -> QuerySet[Entry]:
    """With their players, in the order of signing up."""
    return event.entries.prefetch_related(_with_players()).order_by("pk")


def standings(event: Tournament) -> QuerySet[Entry]:
    """Best first. Empty before the start."""
    return entries(event).filter(is_in_field=True).order_by("place")


def entry(event: Tournament, entry_id: int) -> Entry:
    if found := entries(event).filter(pk=entry_id).first():
        return found
    raise _no_such_entry()


def own_entry(user: User, event: Tournament) -> Entry | None:
    return entries(event).filter(players__user=user).first()


def entered(user: User, event: Tournament) -> Entry:
    if own := own_entry(user, event):
        return own
    raise Refusal("not_entered", _("You have not entered this tournament."), status=403)


def entry_by_key(key: str) -> Entry:
    """For an entrant with no account, whose link holds the key. It opens only an event in person."""
    found = Entry.objects.filter(key=key, tournament__is_in_person=True, tournament__club__closed_at=None)
    if key.isascii() and key.isalnum() and (own := found.prefetch_related(_with_players()).first()):
        return own
    raise _no_such_entry()


def pairing(event: Tournament, pairing_id: int) -> Pairing:
    if found := event.pairings.filter(pk=pairing_id).first():
        return found
    raise Refusal("no_such_pairing", _("That table is not in this tournament."), status=404)


def next_pairing(own: Entry) -> Pairing | None:
    """The one that this entry is playing, or is about to."""
    unfinished = Pairing.objects.filter(tournament=own.tournament_id, result__isnull=True)
    found = next((pk for pk, sides in unfinished.values_list("pk", "entries") if own.pk in sides), None)
    return unfinished.filter(pk=found).first() if found else None


def own_table(user: User, event: Tournament) -> str | None:
    """Where they sit, until its card has ended."""
    seat = SeatClaim.objects.filter(user=user).exclude(table__in=event.reports.values("table"))
    playing = event.pairings.filter(table__in=seat.values("table"), result__isnull=True)
    table = playing.values_list("table", flat=True).first() if event.is_running else None
    return str(table) if table else None


def round_ends_at(event: Tournament) -> datetime | None:
    """By the round's clock, or an arena's. While the event is paused, this moves on with the time."""
    paused = clock.now() - event.paused_at if event.paused_at else timedelta()
    if not event.is_running or not event.started_at:
        return None
    if event.minutes:
        return event.started_at + paused + timedelta(minutes=event.minutes, milliseconds=event.paused_ms)
    if not event.round_began_at or not (minutes := event.settings["minutes"]):
        return None
    # Online, the tables play on through a pause.
    return (
        event.round_began_at + timedelta(minutes=minutes + event.extra_minutes) + paused * event.is_in_person
    )


def no_such_event() -> Refusal:
    return Refusal("no_such_tournament", _("There is no such tournament."), status=404)


def _with_players() -> "Prefetch[str]":
    return Prefetch("players", Competitor.objects.select_related("user"))


def _no_such_entry() -> Refusal:
    return Refusal("no_such_entry", _("That entry is not in this tournament."), status=404)


def no_bots() -> Refusal:
    return Refusal("no_bots", _("This tournament is for people, not for bot accounts."), status=403)
