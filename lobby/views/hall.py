"""The lobby, and the ways from it to a table."""

from collections import Counter

from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST
from django_htmx.http import HttpResponseClientRedirect

from accounts.models import User
from accounts.sessions import player_or_new_guest, signed_in
from bowang.core import clock
from bowang.core.addresses import client_address
from games.registry import GAMES
from games.tables import access, store
from lobby import catalogue, matching, practice, rooms
from lobby.models import Ticket
from wallet import grants
from wallet.models import Cause


@never_cache
def lobby(request: HttpRequest) -> HttpResponse:
    waiting = Counter(matching.waiting().exclude(user_id=request.user.pk or 0).values_list("game", "tier"))
    context: dict[str, object] = {
        "games": [
            (listed, [(tier, waiting[listed.game.id, tier.id]) for tier in listed.tiers])
            for listed in catalogue.listings()
        ],
        "welcome": grants.AMOUNTS[Cause.WELCOME],
    }
    if isinstance(request.user, User):
        context |= {
            "own_table": access.table_id_of(request.user),
            "offers": grants.offers(request.user.pk),
        }
    return render(request, "lobby/lobby.html", context)


@require_POST
def start_practice(request: HttpRequest, game: str) -> HttpResponse:
    listed = catalogue.listing(game)
    return redirect("table", practice.start(user=player_or_new_guest(request), listed=listed))


@require_POST
def enter_match(request: HttpRequest, game: str, tier: str) -> HttpResponse:
    listed = catalogue.listing(game)
    stakes = catalogue.tier(listed, tier)
    table_id = matching.enter(
        user=player_or_new_guest(request), listed=listed, tier=stakes, patience=matching.PAGE_PATIENCE
    )
    return redirect("table", table_id) if table_id else redirect("match")


@never_cache
@login_required
def match(request: HttpRequest) -> HttpResponse:
    """The waiting page, which asks again each second. A POST gives up."""
    user = signed_in(request)
    if request.method == "POST":
        matching.give_up(user=user)
    ticket = Ticket.objects.filter(user=user).first()
    table_id = matching.check(user=user, patience=matching.PAGE_PATIENCE)
    polling = bool(getattr(request, "htmx", False))
    if table_id or not ticket:
        url = reverse("table", args=[table_id]) if table_id else reverse("lobby")
        return HttpResponseClientRedirect(url) if polling else redirect(url)
    listed = GAMES[ticket.game].listing
    context = {
        "listing": listed,
        "tier": catalogue.tier(listed, ticket.tier),
        "seconds": int((clock.now() - ticket.since).total_seconds()),
    }
    return render(request, "lobby/waited.html" if polling else "lobby/match.html", context)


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
