"""Open the tables of pairings that are due, and call their players. The director holds the event's lock."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import timedelta
from uuid import UUID

from accounts.models import User
from bowang.core import clock
from bowang.core.db import sql
from bowang.core.models import Policy
from games.tables import offering, seating
from games.tables.engine.changes import Sit
from games.tables.engine.state import Terms
from games.tables.models import HandRecord, SeatClaim
from lobby.catalogue import services as catalogue
from lobby.matchmaking.models import Ticket
from lobby.tournaments import access, live, reports, stored, suiting
from lobby.tournaments.models import Competitor, Entry, Pairing, Tournament
from lobby.tournaments.systems import Result


def can_open(event: Tournament) -> bool:
    """Through maintenance, or while its game is switched off, an event waits."""
    is_playing = event.is_running and not event.paused_at
    return is_playing and not Policy.current().maintenance and offering.setting_of(event.game).offered


def busy_entries(event: Tournament) -> frozenset[int]:
    """Those with a player in a hand that is neither the event's nor practice."""
    seats = SeatClaim.objects.filter(table__in=HandRecord.objects.filter(status="open").values("table"))
    elsewhere = seats.exclude(table__owner=event.as_owner).exclude(table__kind="practice")
    return frozenset(
        event.competitors.filter(user__in=elsewhere.values("user")).values_list("entry", flat=True)
    )


def call(event: Tournament, pairings: Sequence[Pairing]) -> bool:
    """True if one was decided without play, because a side could not come."""
    players, now = _players(event, pairings), clock.now()
    users = {each.user for own in players.values() for each in own if each.user}
    busy = seating.busy_among(users)
    plans, opened, waiting, walkovers = [], [], [], []
    for pairing in pairings:
        own = [players.get(entry, []) for entry in pairing.entries]
        if any(each.user in busy for side in own for each in side):
            until = pairing.waits_until or now + timedelta(seconds=event.settings["wait_seconds"])
            if now < until:
                waiting.append({"pk": pairing.pk, "waits_until": until})
                continue
        sitting = _sitting(event, pairing, [[each for each in side if each.user not in busy] for side in own])
        absent = reports.entries_in(event, pairing, pairing.missing)
        if absent and event.minutes:
            # An arena gives no points for a game that never had a table.
            pairing.delete()
        elif absent and len(pairing.entries) == len(suiting.sides(event)) == 2:
            walkovers.append(pairing)
            pairing.result = stored.as_json(
                Result((0, 0), absent=absent, ended_ms=stored.elapsed_ms(event, now))
            )
            reports.withdraw_no_shows(event, absent)
        else:
            plans.append(seating.Plan(terms(event, pairing), sitting))
            opened.append(pairing)
    tables = seating.open_planned(plans)
    called = {user: table.id for table in tables for user in table.users}
    Ticket.objects.filter(user__in=list(called)).delete()
    live.tell(event.pk, called)
    for pairing, table in zip(opened, tables, strict=True):
        pairing.table_id = UUID(table.id)
    sql.update(Pairing, waiting)
    sql.update(
        Pairing,
        [
            {
                "pk": each.pk,
                "table": each.table_id,
                "missing": each.missing,
                "result": each.result,
                "opens_at": None,
            }
            for each in (*opened, *walkovers)
        ],
    )
    return bool(walkovers)


def terms(event: Tournament, pairing: Pairing) -> Terms:
    # A rule that the game has dropped since the event was planned takes its default.
    listed, chosen = catalogue.known(event.game), event.settings["options"]
    kept = {each.id: chosen[each.id] for each in listed.game.options if chosen.get(each.id) in each.choices}
    settings = event.settings | {"options": catalogue.options(listed, kept)}
    planned = Terms(event.game, "tournament", name=event.name, owner=event.as_owner, **settings)
    minutes = planned.minutes and planned.minutes + event.extra_minutes
    if event.system == "freezeout":
        return replace(planned, options={}, cued="freezeout")
    if event.system == "duplicate":
        return replace(planned, cued="duplicate")
    return replace(planned, hands=pairing.hands or planned.hands, minutes=minutes)


def _players(event: Tournament, pairings: Sequence[Pairing]) -> dict[int, list[Sit]]:
    """By entry, those who can be seated: not the withdrawn, the banned, or anybody who has left the club."""
    entries = [entry for pairing in pairings for entry in pairing.entries if entry]
    active = [pk for (pk,) in sql.values_list(Entry, "pk", pk__in=entries, is_active=True)]
    found = sorted(sql.values_list(Competitor, "pk", "entry", "user", "is_bot", "name", entry__in=active))
    people = sql.values_list(
        User, "pk", "nickname", "avatar", pk__in=[row[2] for row in found if row[2]], is_active=True
    )
    welcome = access.audience(event, {row[0] for row in people})
    sitting = {pk: Sit(0, pk, name, avatar) for pk, name, avatar in people if pk in welcome}
    players: dict[int, list[Sit]] = {}
    for _pk, entry, user, is_bot, name in found:
        if player := _bot(name) if is_bot else sitting.get(user):
            players.setdefault(entry, []).append(player)
    return players


def _bot(name: str) -> Sit:
    return Sit(0, None, name, "bot", "normal")


def _sitting(event: Tournament, pairing: Pairing, players: list[list[Sit]]) -> list[Sit]:
    """A bot takes each seat that nobody else does. Those of an entry go into `pairing.missing`."""
    sitting, pairing.missing = [], []
    for entry, seats, own in zip(pairing.entries, suiting.sides(event), players, strict=False):
        for place, seat in enumerate(seats):
            player = own[place] if place < len(own) else None
            sitting.append(replace(player or _bot(""), seat=seat))
            if entry and not player:
                pairing.missing.append(seat)
    return sitting
