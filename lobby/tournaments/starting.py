"""Close an event's entries: start it or call it off, and open next week's. The caller holds its lock."""

from datetime import timedelta

from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.models import User
from bowang.core import clock
from bowang.core.errors import Refusal
from games.tables.scheduling import dealing
from lobby.tournaments import field, live, log, suiting
from lobby.tournaments.log import Action
from lobby.tournaments.models import Tournament
from lobby.tournaments.systems import SYSTEMS

ON_DEMAND_ENTRIES = {"elimination": 9, "knockout": 4, "league": 8, "freezeout": 6}
"""The systems of events on demand, with the size to which bots fill each."""
_KEPT_WEEKLY = (
    *("club_id", "name", "game", "system", "settings", "minutes"),
    *("opponents_second", "is_in_person", "has_check_in", "is_weekly", "is_sit_and_go", "allows_bots"),
)


def obstacle(event: Tournament) -> Refusal | None:
    """Why it cannot start now."""
    size, least = suiting.entry_size(event), SYSTEMS[event.system].least_entrants
    players = sum(field.ready(event).values())
    if event.is_in_person and players % size:
        return Refusal("odd_player", _("One player has no partner. Add or remove somebody."), status=409)
    if players < (needed := 1 if event.is_on_demand else least * size):
        if event.has_check_in:
            message = _("At least %(least)d players must have checked in.")
        else:
            message = _("At least %(least)d players must have entered.")
        return Refusal("too_few_entries", message % {"least": needed}, status=409)
    return None


def is_due(event: Tournament) -> bool:
    """Whether an open event starts by itself now."""
    if event.is_sit_and_go and len(field.ready(event)) >= event.settings["seats"]:
        return True
    return bool(event.starts_at and event.starts_at <= clock.now() and not event.is_in_person)


def start(event: Tournament, by: User | None) -> None:
    _open_next_week(event)
    if event.is_on_demand:
        size = suiting.entry_size(event)
        lacking = ON_DEMAND_ENTRIES[event.system] - -(-event.competitors.count() // size)
        bots = field.bots(event, max(lacking, 0) * size)
        field.add(event, [bots[first : first + size] for first in range(0, len(bots), size)])
    field.admit(event)
    event.status, event.started_at = Tournament.Status.RUNNING, clock.now()
    log.write(event, Action.START, by)


def end(event: Tournament, action: Action, by: User | None = None, reason: str = "") -> None:
    """The director then closes a cancelled event's tables."""
    if event.is_open:
        _open_next_week(event)
    event.status = Tournament.Status.FINISHED if action == Action.FINISH else Tournament.Status.CANCELLED
    event.ended_at, event.paused_at = clock.now(), None
    event.pairings.filter(table=None, result__isnull=True).delete()
    log.write(event, action, by, reason=reason)
    live.tell(event.pk, dict.fromkeys(event.competitors.exclude(user=None).values_list("user", flat=True)))


def _open_next_week(event: Tournament) -> None:
    if not (event.is_weekly and event.starts_at) or (event.club and event.club.closed_at):
        return
    # In the hall's time zone, so that the hour stays the same when the clocks change.
    starts_at = timezone.localtime(event.starts_at) + timedelta(weeks=1)
    while starts_at <= clock.now():
        starts_at += timedelta(weeks=1)
    following = Tournament.objects.create(
        **{name: getattr(event, name) for name in _KEPT_WEEKLY},
        rounds=event.rounds,
        seed=dealing.new_seed(),
        created_at=clock.now(),
        starts_at=starts_at,
        due_at=None if event.is_in_person else starts_at,
    )
    log.write(following, Action.CREATE)
