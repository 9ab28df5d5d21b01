"""Coming to watch a private room."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import path
from django.views.decorators.http import require_POST

from accounts.sessions import player_or_new_guest
from bowang.core.addresses import client_address
from lobby import rooms, watching


@require_POST
def watch_room(request: HttpRequest, code: str) -> HttpResponse:
    room = rooms.find(code=code, address=client_address(request))
    watching.watch_room(user=player_or_new_guest(request), room=room)
    return redirect("table", room.table_id)


urlpatterns = [path("r/<code>/watch/", watch_room, name="watch_room")]
