"""The page of a live table."""

from dataclasses import asdict
from functools import cache
from uuid import UUID

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import path, reverse
from django.utils.translation import get_language
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache

from accounts import friends
from accounts.models import User
from accounts.sessions import signed_in
from games.registry import GAMES
from games.tables import access, cast, owners, passes
from games.tables.engine.state import Table
from games.tables.live import chat, phrases
from games.tables.scheduling import dealing, masters
from games.tables.storage import score_cards
from lobby.catalogue import services as catalogue
from lobby.catalogue.links import rules_query, script_config
from lobby.coaching import services as coaching
from lobby.moderation import reports
from lobby.moderation.models import Report
from lobby.rooms import views as rooms
from lobby.rooms.models import Room


@never_cache
@login_required
def table(request: HttpRequest, table_id: UUID) -> HttpResponse:
    user = signed_in(request)
    found = access.table_for(user, table_id, or_watching=True)
    if found is None:
        if request.method == "GET":
            messages.info(request, _("You are no longer at this table."))
        # Somebody whose connection dropped has yet to see how their room, or their hand, ended.
        if card := score_cards.final_at(user, table_id):
            return redirect("score_card", card)
        missed = access.last_hand_at(user, table_id)
        return redirect("hand", missed) if missed else redirect("lobby")
    terms = found.terms
    listed = GAMES[terms.game].listing
    home = owners.home(terms.owner, found.id)
    context: dict[str, object] = {
        "listing": listed,
        "terms": terms,
        "home": home,
        "is_room": found.is_room,
        "options": catalogue.describe_options(listed, terms.options),
        "rules_query": rules_query(listed, terms.options, terms.seats),
        "reviewable": coaching.has_coach(terms.game),
        "advisable": coaching.may_advise_at(found) and user.pk in found.users,
        "longest_text": chat.LONGEST_TEXT if chat.allows_text(found) else 0,
        **_panels_context(get_language()),
        "config": script_config(listed)
        | {
            "table": found.id,
            "user": user.pk,
            "seat": found.seat_of(user.pk),
            "cast": cast.for_script(found.id, terms.seats),
            "near": _near_seat(user, found),
            "terms": asdict(terms),
            "home": home.url if home else reverse("lobby"),
            "timed": found.game.timed,
            "sides": found.game.sides,
            "levels": masters.levels(terms.game),
            "needed": found.players_needed,
            "buy_in": found.buy_in and asdict(found.buy_in),
        },
    }
    if user.pk not in found.users:
        return render(request, "table/table.html", context | _spectator_context(user, found))
    if found.buy_in and any(seat.user == user.pk and seat.newcomer for seat in found.seats):
        context["left_with"] = dealing.left_with(found, user.pk)
    return render(request, "table/table.html", context | rooms.table_context(request, found))


@cache
def _panels_context(_language: str) -> dict[str, object]:
    """As plain text, for `include_cached`."""
    return {
        "phrases": {name: str(phrase) for name, phrase in phrases.PHRASES.items()},
        "emoji": phrases.EMOJI,
        "report_reasons": [(reason, str(label)) for reason, label in Report.Reason.choices],
        "longest_note": reports.LONGEST_NOTE,
    }


def _near_seat(user: User, table: Table) -> int:
    """The seat that is drawn at the bottom. A spectator stands behind a friend, if they have one there."""
    if (own := table.seat_of(user.pk)) is not None:
        return own
    known = friends.friend_ids(user.pk)
    return min(table.occupied, key=lambda seat: table.seats[seat].user not in known, default=0)


def _spectator_context(user: User, table: Table) -> dict[str, object]:
    """A room's code is the key to its seats, so only somebody who came with it is shown it."""
    known = Room.objects.filter(table__pk=table.id).first() if passes.holds(user, table.id) else None
    return {"watching": True, "known_code": known and known.code}


urlpatterns = [path("tables/<uuid:table_id>/", table, name="table")]
