"""The pages that start practice or a quick match, and wait for one."""

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import path, reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST
from django_htmx.http import HttpResponseClientRedirect

from accounts.sessions import player_or_new_guest, signed_in
from bowang.core import clock
from bowang.core.models import Policy
from games.bots.contract import Level
from lobby.catalogue import services as catalogue
from lobby.catalogue.links import place_of
from lobby.matchmaking import matching, practice, quick_start
from lobby.matchmaking.models import Ticket
from lobby.matchmaking.practice import LAST_LEVEL
from lobby.seats.question import asking_first


@require_POST
def start_practice(request: HttpRequest, game: str) -> HttpResponse:
    listed = catalogue.listing(game)
    level = practice.level(
        listed, request.POST.get("level") or practice.usual_level(request.session, listed.game.id)
    )
    user = player_or_new_guest(request, back=place_of(listed))
    request.session[LAST_LEVEL] = level.value
    quick_start.remember(request.session, listed)
    if question := asking_first(request):
        return question
    return redirect("table", practice.start(user=user, listed=listed, level=level))


@require_POST
def guided(request: HttpRequest, game: str) -> HttpResponse:
    listed = catalogue.listing(game)
    user = player_or_new_guest(request, back=place_of(listed))
    quick_start.remember(request.session, listed)
    if question := asking_first(request):
        return question
    return redirect("table", practice.start(user=user, listed=listed, level=Level.EASY, guided=True))


@require_POST
def enter_match(request: HttpRequest, game: str, tier: str) -> HttpResponse:
    listed = catalogue.listing(game)
    stakes = catalogue.tier(listed, tier)
    user = player_or_new_guest(request, back=place_of(listed))
    if question := asking_first(request, going_to=matching.just_matched(user, listed, stakes)):
        return question
    table_id = matching.enter(user=user, listed=listed, tier=stakes, patience=matching.PAGE_PATIENCE)
    quick_start.remember(request.session, listed, stakes)
    return redirect("table", table_id) if table_id else redirect("match")


@never_cache
@login_required
def match(request: HttpRequest) -> HttpResponse:
    """The waiting page, which asks again each second. A POST gives up."""
    user = signed_in(request)
    if request.method == "POST":
        matching.give_up(user=user)
    table_id = matching.check(user=user, patience=matching.PAGE_PATIENCE)
    ticket = Ticket.objects.filter(user=user).first()
    wanted = matching.waited_for(ticket) if ticket else None
    polling = bool(getattr(request, "htmx", False))
    if table_id or not ticket or not wanted:
        # Somebody else's request may have seated this player since the check.
        table_id = table_id or matching.check(user=user, patience=matching.PAGE_PATIENCE)
        if polling and not table_id:
            messages.info(request, _("You are no longer in the queue. Please choose a table again."))
        url = reverse("table", args=[table_id]) if table_id else reverse("lobby")
        return HttpResponseClientRedirect(url) if polling else redirect(url)
    listed, tier = wanted
    context = {
        "listing": listed,
        "tier": tier,
        "others": matching.others_waiting(ticket),
        "bots_after": matching.BOTS_AFTER.seconds,
        "why_no_bots": matching.why_no_bots(user, listed, tier),
        "maintenance": Policy.current().maintenance,
        "seconds": int((clock.now() - ticket.since).total_seconds()),
    }
    return render(request, "lobby/waited.html" if polling else "lobby/match.html", context)


urlpatterns = [
    path("games/<slug:game>/practice/", start_practice, name="start_practice"),
    path("games/<slug:game>/guided/", guided, name="guided"),
    path("games/<slug:game>/match/<slug:tier>/", enter_match, name="enter_match"),
    path("match/", match, name="match"),
]
