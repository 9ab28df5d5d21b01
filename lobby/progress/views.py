"""The pages of a player's day, their achievements and the weekly board."""

from uuid import UUID

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.urls import path
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from accounts.sessions import signed_in
from bowang.core.errors import Refusal
from bowang.core.http.addresses import client_address
from lobby.progress import board, earnings, experience, overview, rewards
from lobby.progress.offers import Offers
from wallet import grants
from wallet.models import Cause


@never_cache
@login_required
def today(request: HttpRequest) -> HttpResponse:
    day = overview.today(signed_in(request).pk)
    context = {
        "today": day,
        "waiting_beans": sum(each.beans for each in day.waiting),
        "earned": [each for each in day.achievements if each.earned_on],
        "most_experience": experience.MOST_A_DAY,
    }
    return render(request, "progress/today.html", context)


@require_POST
@login_required
def collect(request: HttpRequest) -> HttpResponse:
    """The check-in, or else the rewards."""
    user_id, address = signed_in(request).pk, client_address(request)
    try:
        if "check_in" in request.POST:
            beans = grants.claim(user_id=user_id, cause=Cause.CHECK_IN, address=address)
        else:
            beans = rewards.collect(user_id=user_id, address=address).beans
    except Refusal as refusal:
        messages.info(request, refusal.message)
    else:
        if beans:
            messages.success(request, _("You received %(beans)s beans.") % {"beans": f"{beans:,}"})
    return redirect("today")


@require_safe
@never_cache
@login_required
def earned(request: HttpRequest, key: UUID) -> HttpResponse:
    """For static/kit/earnings.js. It is no public interface."""
    return JsonResponse({"earned": earnings.of(signed_in(request).pk, key)})


@login_required
def achievements(request: HttpRequest) -> HttpResponse:
    found = overview.achievements(signed_in(request).pk, Offers())
    return render(request, "progress/achievements.html", {"achievements": found})


@login_required
def weekly_board(request: HttpRequest) -> HttpResponse:
    chosen = {
        "last_week": request.GET.get("week") == "last",
        "among_friends": request.GET.get("among") == "friends",
    }
    found = board.of_week(viewer=signed_in(request), **chosen)
    context = {"board": found, "most_experience": experience.MOST_A_DAY}
    return render(request, "progress/board.html", context | chosen)


urlpatterns = [
    path("today/", today, name="today"),
    path("today/collect/", collect, name="collect_rewards"),
    path("today/hands/<uuid:key>/", earned, name="earned"),
    path("achievements/", achievements, name="achievements"),
    path("leaderboards/week/", weekly_board, name="weekly_board"),
]
