"""The director: it starts events, counts results, pairs rounds and opens tables.

It remembers nothing. Each step is one transaction under the event's lock, and works out what to do from
the rows. So a step may be repeated, run on two nodes at once, or be cut off at any point.
"""

import logging
import time
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime, timedelta

from django.db import OperationalError, transaction
from django.db.models import Min, QuerySet

from accounts.models import User
from bowang.core import clock
from bowang.core.jobs import queues
from games.tables import seating
from games.tables.models import Head
from lobby.tournaments import access, calling, chips, deals, limits, reports, rounds, starting
from lobby.tournaments.log import Action
from lobby.tournaments.models import TableReport, Tournament
from lobby.tournaments.systems import SYSTEMS

logger = logging.getLogger(__name__)

TABLES_A_STEP = 16
"""With SQLite, every move in the hall waits for a step to commit."""
_STEP_REST_SECONDS = 0.075
"""About three steps long, so that most moves find the database free."""
_LOOK_AGAIN = timedelta(seconds=2)
_CUED = ("duplicate", "freezeout")
"""Their tables wait for a cue after each hand, so the director looks at them on every run."""


def direct_all() -> None:
    """Runs each second, so a task that the broker loses only costs that long."""
    due = Tournament.objects.filter(due_at__lte=clock.now()).values_list("pk", flat=True)
    for event_id in sorted({*due, *TableReport.objects.values_list("tournament", flat=True)}):
        try:
            direct(event_id)
        except OperationalError:
            raise
        except Exception:
            logger.exception("Could not direct tournament %d.", event_id)


def direct(event_id: int) -> None:
    _refresh(Tournament.objects.get(pk=event_id))
    with transaction.atomic():
        _note_changes(event := lock(event_id), has_changed=False)
        _save(event)
    _refresh(event)
    after = open_tables(event_id)
    while after is not None:
        time.sleep(_STEP_REST_SECONDS)
        after = open_tables(event_id, after)
    if event.is_running and event.system == "duplicate":
        deals.keep_in_step(event)


@contextmanager
def changing(
    event: Tournament, user: User | None, *, organising: bool = False, cancelling: bool = False
) -> Iterator[Tournament]:
    """One change by a person. Yields the event afresh and locked, and then does what follows from it."""
    limits.CHANGES.spend(user.pk if user else event.as_owner)
    with transaction.atomic():
        # An event that cannot be paired must still be able to end.
        event = access.lock(event.pk) if cancelling else lock(event.pk)
        if user and organising:
            access.require_organiser(user, event)
        reports.take(event)
        yield event
        _note_changes(event, has_changed=True)
        _save(event)
    _refresh(event)
    if event.due_at and event.due_at <= clock.now():
        queues.send("lobby.direct_tournaments", queues.Queue.TOURNAMENTS)


def lock(event_id: int) -> Tournament:
    """Until the transaction ends. The event's pairings and standings are then up to date."""
    if (event := access.lock(event_id)).is_stale:
        _refresh_locked(event)
    return event


def advance(event: Tournament) -> None:
    """What follows from a change, within the transaction of a caller that holds the lock."""
    _note_changes(event, has_changed=True)
    _refresh_locked(event)


@transaction.atomic
def open_tables(event_id: int, after: int = -1) -> int | None:
    """The next few after this `Pairing.order`. Returns the order to go on from, or None when all is done."""
    event = lock(event_id)
    if event.status == Tournament.Status.CANCELLED:
        tables = list(_tables(event).order_by("pk").values_list("pk", flat=True)[:TABLES_A_STEP])
        for table in tables:
            seating.dissolve(table_id=str(table))
        _save(event)
        return after if tables else None
    due = event.pairings.filter(opens_at__lte=clock.now(), order__gt=after).order_by("order")
    if not (pairings := list(due[:TABLES_A_STEP])) or not calling.can_open(event):
        return None
    event.round_began_at = event.round_began_at or clock.now()
    event.version += 1
    event.is_stale = has_walkovers = calling.call(event, pairings)
    _refresh_locked(event)
    return pairings[-1].order if has_walkovers or len(pairings) == TABLES_A_STEP else None


def _note_changes(event: Tournament, has_changed: bool) -> None:
    status, has_changed = event.status, reports.take(event) or has_changed
    if not event.is_over and event.club and event.club.closed_at:
        starting.end(event, Action.CANCEL)
    if event.is_open and starting.is_due(event):
        if starting.obstacle(event):
            starting.end(event, Action.TOO_FEW)
        else:
            starting.start(event, by=None)
    if event.is_running and event.system == "freezeout":
        has_changed |= chips.step(event)
    has_changed = has_changed or status != event.status
    if event.is_running:
        event.is_stale = has_changed or SYSTEMS[event.system].pairs_the_free
    else:
        event.is_stale = has_changed and event.status == Tournament.Status.FINISHED
    event.version += has_changed


def _refresh(event: Tournament) -> None:
    """Work out the plan with no lock, as a large field takes long. Any step that comes between does it."""
    if not event.is_stale:
        return
    unchanged = Tournament.objects.filter(pk=event.pk, version=event.version, is_stale=True)
    state = rounds.read(event)
    # Rows that were read across a change may not fit together.
    if unchanged.exists():
        plan = rounds.plan(event, state)
        with transaction.atomic():
            if unchanged.select_for_update(no_key=True).exists():
                rounds.keep(event, plan)
                _save(event)
                return
    with transaction.atomic():
        lock(event.pk)
    event.refresh_from_db()


def _refresh_locked(event: Tournament) -> None:
    if event.is_stale:
        rounds.keep(event, rounds.plan(event, rounds.read(event)))
    _save(event)


def _save(event: Tournament) -> None:
    event.due_at = _next_due(event)
    event.save()


def _next_due(event: Tournament) -> datetime | None:
    """A table's report needs no time here: it wakes the director by itself."""
    if event.is_stale:
        return clock.now()
    if event.is_open:
        return None if event.is_in_person else event.starts_at
    if event.status == Tournament.Status.CANCELLED:
        return clock.now() if _tables(event).exists() else None
    if event.is_running and event.system in _CUED:
        return clock.now()
    if event.is_over or event.paused_at:
        return None
    times = [event.pairings.aggregate(first=Min("opens_at"))["first"]]
    if SYSTEMS[event.system].pairs_the_free:
        times.append(clock.now() + _LOOK_AGAIN)
    return min(filter(None, times), default=None)


def _tables(event: Tournament) -> QuerySet[Head]:
    return Head.objects.filter(owner=event.as_owner, is_open=True)
