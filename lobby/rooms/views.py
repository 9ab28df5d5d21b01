"""The pages that open and join private rooms."""

import re
from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import path, reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from accounts.forms import NewcomerForm
from accounts.sessions import player_or_new_guest, visitor
from bowang.core import text
from bowang.core.errors import Refusal
from bowang.core.http.addresses import client_address, qr_code, shareable_url
from games.registry import GAMES
from games.rules.listing import Listing
from games.tables.engine.state import Table, Terms
from lobby.catalogue import services as catalogue
from lobby.rooms import services as rooms
from lobby.rooms import settings
from lobby.rooms.models import Room
from lobby.seats import moving
from lobby.seats.question import unaccepted_loss

_USUAL_HANDS = 4
_HAND_COUNTS = (1, 2, 4, 8, 16)
_TURN_TIMES = (30, 60, 120)


@never_cache
def create_room(request: HttpRequest, game: str) -> HttpResponse:
    listed, form = catalogue.listing(game), request.POST
    if request.method != "POST" or unaccepted_loss(request):
        return _new_room(request, listed)
    try:
        room = rooms.create(
            user=player_or_new_guest(request),
            listed=listed,
            seats=_number(form.get("seats", "")),
            options={option.id: form.get(option.id, option.default) for option in listed.game.options},
            name=form.get("name", ""),
            password=form.get("password", ""),
            hands=_number(form.get("hands", "")),
            turn_seconds=_number(form.get("turn_seconds", "")),
            spectators=form.get("spectators") != "no",
        )
    except Refusal as refusal:
        if refusal.status != 400:
            raise
        return _new_room(request, listed, refusal.message)
    return redirect("table", room.table_id)


@require_POST
def join_room(request: HttpRequest) -> HttpResponse:
    """A typed code leads to the invitation, which shows the room's settings before anybody sits."""
    return redirect("invitation", _find(request, request.POST.get("code", "")).code)


@never_cache
def invitation(request: HttpRequest, code: str) -> HttpResponse:
    """Only a POST takes a seat, so that a chat app's link preview cannot."""
    room, error = _find(request, code), ""
    newcomer = NewcomerForm(request.POST if request.method == "POST" else None)
    is_watching = "watch" in request.POST
    if newcomer.is_valid() and (is_watching or not unaccepted_loss(request, going_to=room.table_id)):
        user, password = player_or_new_guest(request), request.POST.get("password", "")
        newcomer.save(user)
        enter = rooms.watch if is_watching else rooms.join
        try:
            enter(user=user, room=room, password=password, address=client_address(request))
        except Refusal as refusal:
            error = refusal.message
        else:
            return redirect("table", room.table_id)
    table = rooms.look(user_id=request.user.pk, room=room)
    if request.user.pk in table.users:
        return redirect("table", table.id)
    context = {
        "room": room,
        "table": table,
        "listing": GAMES[table.terms.game].listing,
        "is_full": len(table.occupied) == len(table.seats),
        "room_settings": _settings(table.terms),
        "newcomer": newcomer,
        "loss": moving.loss(visitor(request)),
        "error": error,
    }
    return render(request, "lobby/invitation.html", context)


def table_context(request: HttpRequest, table: Table) -> dict[str, object]:
    """What a room adds to its table's page, for those who sit there: the code is the way in."""
    room = Room.objects.filter(table_id=UUID(table.id)).first()
    if room is None or request.user.pk not in table.users:
        return {}
    link = shareable_url(request, reverse("invitation", args=[room.code]))
    return {
        "room": room,
        "link": link,
        "qr": qr_code(link),
        "room_settings": _settings(table.terms),
    }


def _find(request: HttpRequest, code: str) -> Room:
    return rooms.find(code=code, address=client_address(request), user_id=request.user.pk)


def _number(typed: str) -> int | None:
    if not (digits := text.folded(typed)):
        return None
    if not re.fullmatch(r"[0-9]{1,9}", digits):
        raise Refusal("invalid", _("That request was malformed or too large."))
    return int(digits)


def _new_room(request: HttpRequest, listed: Listing, error: str = "") -> HttpResponse:
    """Each choice is a field's name, its label, its values with their labels, and the usual value."""
    choices = [
        ("seats", _("Seats"), {str(count): str(count) for count in listed.seat_counts}, str(listed.seats)),
        (
            "hands",
            _("Hands"),
            {str(each or ""): _hands(each) for each in (*_HAND_COUNTS, None)},
            str(_USUAL_HANDS),
        ),
        *(
            (each.id, _(each.label), {value: _(label) for value, label in each.choices.items()}, each.default)
            for each in listed.game.options
        ),
        ("turn_seconds", _("Turn time"), {str(each or ""): _turn(each) for each in (None, *_TURN_TIMES)}, ""),
        ("spectators", _("Spectators"), {"yes": _("Allowed"), "no": _("Not allowed")}, "yes"),
    ]
    context = {
        "listing": listed,
        "choices": [
            (name, label, values, request.POST.get(name, usual))
            for name, label, values, usual in choices
            if len(values) > 1
        ],
        "name": text.one_line(request.POST.get("name", "")),
        "password": text.one_line(request.POST.get("password", "")),
        "longest": {"name": settings.LONGEST_NAME, "password": rooms.LONGEST_PASSWORD},
        "loss": moving.loss(visitor(request)),
        "error": error,
    }
    return render(request, "rooms/new.html", context)


def _settings(terms: Terms) -> list[tuple[str, str]]:
    return [
        (_("Seats"), str(terms.seats)),
        (_("Hands"), _hands(terms.hands)),
        *catalogue.describe_options(GAMES[terms.game].listing, terms.options),
        (_("Turn time"), _turn(terms.turn_seconds)),
        (_("Spectators"), _("Allowed") if terms.spectators else _("Not allowed")),
    ]


def _hands(count: int | None) -> str:
    return str(count) if count else _("Unlimited")


def _turn(seconds: int | None) -> str:
    return _("%(seconds)d s") % {"seconds": seconds} if seconds else _("Standard")


urlpatterns = [
    path("games/<slug:game>/room/", create_room, name="create_room"),
    path("join/", join_room, name="join_room"),
    path("r/<code>/", invitation, name="invitation"),
]
