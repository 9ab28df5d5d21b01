"""A live table."""

from dataclasses import asdict
from uuid import UUID

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.templatetags.static import static
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache

from accounts.sessions import signed_in
from games.registry import GAMES
from games.rules.contract import Json
from games.rules.listing import Listing
from games.tables import access, dealing
from lobby import catalogue
from lobby.views import rooms


@never_cache
@login_required
def table(request: HttpRequest, table_id: UUID) -> HttpResponse:
    user = signed_in(request)
    found = access.table_for(user, table_id)
    if found is None:
        if request.method == "GET":
            messages.info(request, _("You are no longer at this table."))
        # Somebody whose connection dropped has yet to see how their hand ended.
        missed = access.last_hand_at(user, table_id)
        return redirect("hand", missed) if missed else redirect("lobby")
    terms = found.terms
    listed = GAMES[terms.game].listing
    context: dict[str, object] = {
        "listing": listed,
        "terms": terms,
        "options": catalogue.describe_options(listed, terms.options),
        "config": script_config(listed)
        | {
            "table": found.id,
            "seat": found.seat_of(user.pk),
            "terms": asdict(terms),
            "needed": found.players_needed,
            "buy_in": found.buy_in and asdict(found.buy_in),
        },
    }
    if found.buy_in and any(seat.user == user.pk and seat.newcomer for seat in found.seats):
        context["left_with"] = dealing.left_with(found, user.pk)
    return render(request, "table/table.html", context | rooms.table_context(request, found))


def script_config(listed: Listing) -> Json:
    return {
        "script": static(f"games/{listed.folder}/table.js"),
        "game": listed.game.id,
        "names": {term: _(name) for term, name in listed.terms.items()},
    }
