"""Finished hands."""

from uuid import UUID

from django.contrib.auth.decorators import login_required
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import path

from accounts.sessions import signed_in
from games.registry import GAMES
from games.tables import access
from lobby.views.tables import script_config


@login_required
def hand(request: HttpRequest, hand_id: UUID) -> HttpResponse:
    played = access.finished_hand_for(signed_in(request), hand_id)
    if played is None:
        raise Http404
    record = played.hand
    listed = GAMES[record.game].listing
    shown = {"seat": played.seat, "view": record.views[played.seat], "result": record.result}
    context = {
        "listing": listed,
        "hand": record,
        "config": script_config(listed) | shown | {"terms": record.terms},
    }
    return render(request, "table/hand.html", context)


urlpatterns = [path("hands/<uuid:hand_id>/", hand, name="hand")]
