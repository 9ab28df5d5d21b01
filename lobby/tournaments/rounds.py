"""Ask an event's system for its next tables and its standings, and store them. The director calls this."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import replace
from datetime import timedelta
from typing import NamedTuple

from django.conf import settings
from django.db.models import Max

from bowang.core import clock
from bowang.core.db import sql
from games.rules.contract import Json
from lobby.tournaments import calling, starting, stored, systems
from lobby.tournaments.log import Action
from lobby.tournaments.models import Entry, Pairing, Tournament
from lobby.tournaments.systems import SYSTEMS

BREAK_SECONDS = 30
"""Between rounds."""
REST_SECONDS = 8
"""Before another table of the same round, so that the last one's result can be read."""


class Plan(NamedTuple):
    pairings: list[Sequence[systems.Pairing]]
    """A round of nothing but byes is followed by the next."""
    is_over: bool
    rounds: int | None
    standings: list[Json]
    """The entries' rows that have changed."""


def read(event: Tournament) -> systems.Event:
    asks_who_is_free = event.is_running and SYSTEMS[event.system].pairs_the_free
    return stored.read(event, calling.busy_entries(event) if asks_who_is_free else frozenset())


def plan(event: Tournament, state: systems.Event) -> Plan:
    """Writes nothing."""
    system, pairings, is_over = SYSTEMS[event.system], [], False
    while event.is_running and not event.paused_at:
        following = system.next(state)
        if (is_over := following.is_over) or not following.pairings:
            break
        pairings.append(following.pairings)
        state = replace(state, pairings=[*state.pairings, *following.pairings])
    rounds = system.planned_rounds(state) if event.is_running else event.rounds
    return Plan(pairings, is_over, rounds, stored.changed_standings(event, state))


def keep(event: Tournament, plan: Plan) -> None:
    """The caller holds the event's lock, and saves it."""
    for pairings in plan.pairings:
        _store(event, pairings)
    if plan.is_over:
        starting.end(event, Action.FINISH)
    sql.update(Entry, plan.standings)
    event.version += bool(plan.pairings or plan.is_over or plan.standings or plan.rounds != event.rounds)
    event.rounds, event.is_stale = plan.rounds, False


def paced(seconds: int) -> timedelta:
    return timedelta(seconds=seconds * float(settings.BOWANG_PACE))


def _store(event: Tournament, pairings: Sequence[systems.Pairing]) -> None:
    rest = timedelta() if not event.round else paced(REST_SECONDS)
    if (round := max(each.round for each in pairings)) > event.round:
        rest = paced(BREAK_SECONDS) if event.round else rest
        event.round, event.round_began_at, event.extra_minutes = round, None, 0
    opens_at = None if event.is_in_person else clock.now() + rest
    users: defaultdict[int | None, list[int | None]] = defaultdict(list)
    for entry, user in event.competitors.exclude(user=None).values_list("entry", "user"):
        users[entry].append(user)
    last = event.pairings.aggregate(last=Max("order", default=-1))["last"]
    numbers = Counter(dict(event.pairings.values_list("round").annotate(last=Max("number", default=0))))
    rows = []
    for order, each in enumerate(pairings, last + 1):
        numbers[each.round] += each.result is None
        rows.append(
            {
                "tournament": event.pk,
                "order": order,
                "round": each.round,
                "number": None if each.result else numbers[each.round],
                "entries": each.entrants,
                "sides": [users[entry] for entry in each.entrants],
                "hands": each.hands,
                "base": each.base,
                "opens_at": None if each.result else opens_at,
                "missing": [],
                "result": each.result and stored.as_json(each.result),
                "version": 0,
            }
        )
    sql.insert(Pairing, rows)
