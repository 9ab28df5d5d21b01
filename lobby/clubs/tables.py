"""A club's live hall: list its tables, seat members at them, and open and dissolve them."""

from dataclasses import dataclass
from itertools import count
from uuid import UUID

from django.db.models import Q, QuerySet
from django.utils.translation import gettext as _

from accounts.models import Block
from bowang.core.errors import Refusal
from bowang.core.realtime import push
from games.tables import offering, seating
from games.tables.engine.state import Table, Terms
from games.tables.models import SeatClaim
from games.tables.replays import history
from games.tables.storage import store
from lobby.clubs import access, limits, presets
from lobby.clubs.access import Person, Role
from lobby.clubs.models import Club, ClubPreset, ClubTable, Membership
from lobby.matchmaking import matching


@dataclass(frozen=True)
class OpenTable:
    table: ClubTable
    seats: list[Person | None]
    is_own: bool
    may_watch: bool


@dataclass(frozen=True)
class Offer:
    """A preset, with the tables that are open from it."""

    preset: ClubPreset
    is_offered: bool
    """False while the operator has switched its game off."""
    tables: list[OpenTable]

    @property
    def game_name(self) -> str:
        return history.game_name(self.preset.game)


@dataclass(frozen=True)
class Hall:
    offers: list[Offer]
    other_tables: list[OpenTable]
    """Those whose preset has since been changed or deleted."""


def hall(me: Membership) -> Hall:
    tables, offered = list(_open(me.club)), offering.offered()
    people = access.people(me.club, (user for each in tables for user in each.seats if user))
    offers = {each.pk: Offer(each, each.game in offered, []) for each in presets.of(me)}
    # Somebody who has fled is shown in their seat until the hand ends, but cannot go back to it.
    own = _own(me).first()
    others: list[OpenTable] = []
    for each in tables:
        seats = [people[user] if user else None for user in each.seats]
        shown = OpenTable(each, seats, each == own, me.organises or each.spectators)
        (offers[each.preset_id].tables if each.preset_id in offers else others).append(shown)
    return Hall(list(offers.values()), others)


def one(me: Membership, table_id: UUID) -> ClubTable:
    if table := _open(me.club).filter(pk=table_id).first():
        return table
    raise Refusal("table_closed", _("That table has closed."), status=404)


def own_table(me: Membership, preset_id: int) -> str | None:
    """Where they sit, if it is on an unfinished card of this preset. Then `sit` leaves them there."""
    found = _own(me).filter(preset__pk=preset_id, is_final=False).first()
    return str(found.pk) if found else None


def sit(*, me: Membership, preset_id: int) -> str:
    """At the fullest of the preset's tables that has room for them, or at a new one. Twice is harmless."""
    with access.changing(me, Role.MEMBER) as me:
        preset = presets.one(me, preset_id)
        if already := own_table(me, preset_id):
            return already
        terms = presets.terms(preset)
        matching.cancel(user=me.user)
        for table in _choices(me, preset):
            try:
                return _seat(me, table.id)
            except Refusal as refusal:
                # Members leave without the club's lock, and the last to go closes a table.
                if refusal.code not in ("table_closed", "table_full"):
                    raise
        return _seat(me, _open_table(preset, terms))


def sit_at(*, me: Membership, table_id: UUID, seat: int | None = None) -> str:
    """At a table of their choice, and in that seat if it is free, so that partners can sit opposite."""
    with access.changing(me, Role.MEMBER) as me:
        table = store.load(str(one(me, table_id).pk))
        if me.user_id not in table.users and not _is_welcome(me, table, _kept_from(me)):
            raise Refusal(
                "not_welcome", _("You cannot sit at this table. Please choose another."), status=403
            )
        matching.cancel(user=me.user)
        return _seat(me, table.id, seat)


def open_empty(*, me: Membership, preset_id: int) -> str:
    """For an evening whose players choose their own tables."""
    with access.changing(me, Role.ORGANISER) as me:
        preset = presets.one(me, preset_id)
        empty = sum(not any(each.seats) for each in _open(me.club))
        message = _("%(most)d of the club's tables are empty already.")
        limits.check_room(empty, limits.MOST_EMPTY_TABLES, "too_many_tables", message)
        return _open_table(preset, presets.terms(preset))


def dissolve(*, me: Membership, table_id: UUID) -> None:
    """The hand in play is void. The hands before it stay on the card, and count."""
    with access.changing(me, Role.ORGANISER) as me:
        seating.dissolve(table_id=str(one(me, table_id).pk))


def dissolve_all(club: Club) -> None:
    # In id order, as a node's writer locks them.
    for table in _open(club).order_by("pk"):
        seating.dissolve(table_id=str(table.pk))


def unseat(member: Membership) -> None:
    """Autoplay finishes their hand, so that the others' is not spoilt."""
    for table in _own(member):
        seating.dismiss(table_id=str(table.pk), user_id=member.user_id)


def stand_up(member: Membership) -> None:
    if _own(member).exists():
        seating.stand_up(user=member.user)


def keep(table: Table) -> None:
    """In the table's own commit."""
    shown = ClubTable.objects.filter(pk=UUID(table.id))
    if table.closed:
        shown.delete()
    else:
        seats = [seat.player and seat.player.user for seat in table.seats]
        shown.update(seats=seats, played=table.room.played, is_final=table.room.ending is not None)


def _open(club: Club) -> QuerySet[ClubTable]:
    return club.tables.order_by("number")


def _own(member: Membership) -> QuerySet[ClubTable]:
    return _open(member.club).filter(table__in=SeatClaim.objects.filter(user=member.user_id).values("table"))


def _choices(me: Membership, preset: ClubPreset) -> list[Table]:
    """The fullest first, but before it any whose card they are on.

    A table whose card is final is passed over until its players start a rematch, as they may have gone home.
    Only their own blocks count: being steered from somebody else's table would give that block away.
    """
    blocked = Block.objects.filter(blocker=me.user_id).values_list("blocked", flat=True)
    avoided = _kept_from(me) | set(blocked)
    with_room = (each for each in _open(me.club).filter(preset=preset, is_final=False) if None in each.seats)
    tables = (store.load(str(each.pk)) for each in with_room)
    return sorted(
        (table for table in tables if _is_welcome(me, table, avoided)),
        key=lambda table: (me.user_id not in table.room.scores, -len(table.occupied)),
    )


def _kept_from(me: Membership) -> set[int]:
    pairs = me.club.separations.filter(Q(first=me.user_id) | Q(second=me.user_id))
    return {each for pair in pairs.values_list("first", "second") for each in pair} - {me.user_id}


def _is_welcome(me: Membership, table: Table, avoided: set[int]) -> bool:
    return not avoided & table.users and me.user_id not in table.room.removed


def _seat(me: Membership, table_id: str, seat: int | None = None) -> str:
    # Their pages tell whoever has blocked the newcomer.
    for seated in seating.sit(table_id=table_id, user=me.user, seat=seat).users:
        push.nudge(seated)
    return table_id


def _open_table(preset: ClubPreset, terms: Terms) -> str:
    table = seating.open_table(terms=terms, players=[])
    taken = set(_open(preset.club).values_list("number", flat=True))
    preset.club.tables.create(
        table_id=table.id,
        number=next(number for number in count(1) if number not in taken),
        preset=preset,
        name=preset.name,
        game=preset.game,
        spectators=terms.spectators,
        seats=[None] * terms.seats,
    )
    return table.id
