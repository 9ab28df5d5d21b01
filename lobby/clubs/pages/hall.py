"""A club's own page, which is its live hall, and the buttons on it."""

from dataclasses import dataclass
from functools import partial
from uuid import UUID

from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import path
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from accounts.sessions import signed_in
from games.registry import GAMES
from lobby.clubs import access, members, tables
from lobby.clubs.access import Person, Role, Status
from lobby.clubs.models import Membership
from lobby.clubs.pages import presets
from lobby.clubs.pages.base import ask, club_page, show, url
from lobby.seats.question import asking_first

_TABLES_IN_SIGHT = 3


@dataclass(frozen=True)
class DrawnTable:
    open: tables.OpenTable
    sides: list[list[tuple[int, Person | None]]]
    """Each seat's number and player. Partners are together, and a game without any has one side."""

    @property
    def free(self) -> int:
        return self.open.seats.count(None)


@club_page()
def hall(request: HttpRequest, me: Membership) -> HttpResponse:
    return show(request, me, "hall", **_contents(me))


@never_cache
@require_safe
@login_required
def hall_part(request: HttpRequest, club: int) -> HttpResponse:
    """What the open page asks for after each change. Sent elsewhere, it loads afresh and is told why."""
    found = access.clubs_of(signed_in(request)).filter(club__pk=club, status=Status.MEMBER)
    if not (me := found.first()):
        return redirect("lobby")
    return show(request, me, "parts/hall", **_contents(me))


@require_POST
@club_page()
def sit(request: HttpRequest, me: Membership, preset: int) -> HttpResponse:
    question = asking_first(request, going_to=tables.own_table(me, preset))
    return question or redirect("table", tables.sit(me=me, preset_id=preset))


@require_POST
@club_page()
def sit_at(request: HttpRequest, me: Membership, club_table: UUID, seat: int) -> HttpResponse:
    question = asking_first(request, going_to=tables.one(me, club_table).pk)
    return question or redirect("table", tables.sit_at(me=me, table_id=club_table, seat=seat))


@require_POST
@club_page(Role.ORGANISER)
def open_table(request: HttpRequest, me: Membership, preset: int) -> HttpResponse:
    tables.open_empty(me=me, preset_id=preset)
    return redirect(f"{url(me, 'club')}#preset-{preset}")


@club_page(Role.ORGANISER)
def dissolve_table(request: HttpRequest, me: Membership, club_table: UUID) -> HttpResponse:
    table = tables.one(me, club_table)
    return ask(
        request,
        me,
        title=_("Dissolve table %(number)d?") % {"number": table.number},
        advice=_("The hand in play is void. The hands before it stay on the card, and count."),
        people=access.people(me.club, filter(None, table.seats)).values(),
        button=_("Dissolve the table"),
        do=partial(tables.dissolve, me=me, table_id=club_table),
        done=_("The table is dissolved."),
        back=url(me, "club"),
    )


@club_page()
def invite(request: HttpRequest, me: Membership) -> HttpResponse:
    return show(request, me, "invite")


def _contents(me: Membership) -> dict[str, object]:
    found = tables.hall(me)
    everywhere = [*(each for offer in found.offers for each in offer.tables), *found.other_tables]
    return {
        "size": members.size(me.club),
        "seated": sum(bool(person) for each in everywhere for person in each.seats),
        "is_crowded": len(everywhere) > _TABLES_IN_SIGHT,
        "offers": [
            (offer, presets.described(offer.preset), _in_order(offer.tables)) for offer in found.offers
        ],
        "other_tables": _in_order(found.other_tables),
    }


def _in_order(found: list[tables.OpenTable]) -> list[DrawnTable]:
    """The player's own first, and then those that wait for somebody."""
    drawn = map(_drawn, found)
    return sorted(drawn, key=lambda each: (not each.open.is_own, each.open.table.is_final, not each.free))


def _drawn(table: tables.OpenTable) -> DrawnTable:
    sides = GAMES[table.table.game].listing.game.sides or [range(len(table.seats))]
    return DrawnTable(table, [[(seat, table.seats[seat]) for seat in side] for side in sides])


urlpatterns = [
    path("clubs/<int:club>/", hall, name="club"),
    path("clubs/<int:club>/hall/", hall_part, name="club_hall"),
    path("clubs/<int:club>/invite/", invite, name="club_invite"),
    path("clubs/<int:club>/presets/<int:preset>/sit/", sit, name="club_sit"),
    path("clubs/<int:club>/presets/<int:preset>/tables/", open_table, name="club_open_table"),
    path("clubs/<int:club>/tables/<uuid:club_table>/seats/<int:seat>/", sit_at, name="club_sit_at"),
    path("clubs/<int:club>/tables/<uuid:club_table>/dissolve/", dissolve_table, name="club_dissolve_table"),
]
