"""Opening and joining private rooms."""

from uuid import UUID

import segno
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import path, reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from accounts.sessions import player_or_new_guest
from bowang.core.addresses import client_address, shareable_url
from games.registry import GAMES
from games.tables import store
from games.tables.state import Table
from lobby import catalogue, rooms
from lobby.models import Room


@require_POST
def create_room(request: HttpRequest, game: str) -> HttpResponse:
    listed = catalogue.listing(game)
    options = {option.id: request.POST.get(option.id, option.default) for option in listed.game.options}
    seats = next((count for count in listed.seat_counts if str(count) == request.POST.get("seats")), None)
    room = rooms.create(user=player_or_new_guest(request), listed=listed, seats=seats, options=options)
    return redirect("table", room.table_id)


@require_POST
def join_room(request: HttpRequest) -> HttpResponse:
    room = rooms.find(code=request.POST.get("code", ""), address=client_address(request))
    rooms.join(user=player_or_new_guest(request), room=room)
    return redirect("table", room.table_id)


@never_cache
def invitation(request: HttpRequest, code: str) -> HttpResponse:
    """Looking takes no seat, so that a chat app's link preview cannot."""
    room = rooms.find(code=code, address=client_address(request))
    table = store.load(str(room.table_id))
    if request.user.pk in table.users:
        return redirect("table", table.id)
    listed = GAMES[table.terms.game].listing
    context = {
        "room": room,
        "listing": listed,
        "players": [seat.player for seat in table.seats],
        "is_full": len(table.occupied) == len(table.seats),
        "options": catalogue.describe_options(listed, table.terms.options),
    }
    return render(request, "lobby/invitation.html", context)


def table_context(request: HttpRequest, table: Table) -> dict[str, object]:
    """What a room adds to its table's page."""
    room = Room.objects.filter(table_id=UUID(table.id)).first()
    if room is None:
        return {}
    link = shareable_url(request, reverse("invitation", args=[room.code]))
    return {"room": room, "link": link, "qr": segno.make(link, micro=False).svg_data_uri(light="#fff")}


urlpatterns = [
    path("games/<slug:game>/room/", create_room, name="create_room"),
    path("join/", join_room, name="join_room"),
    path("r/<code>/", invitation, name="invitation"),
]
