"""Draw the strip about a player's own seat again, and dismiss a missed result."""

from uuid import UUID

from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import path
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from accounts.sessions import signed_in, visitor
from bowang.core.errors import Refusal
from bowang.core.http import error_responses
from bowang.core.limits import Limit
from lobby.playing import missed_hands, own_seat

# Each look may replay an open hand. A page in view asks every two seconds.
_LOOKS = Limit("own-seat", most=180, seconds=60)


@never_cache
@require_safe
def strip(request: HttpRequest) -> HttpResponse:
    """Empty for a visitor, since a page that was drawn before signing in may ask too."""
    if not (user := visitor(request)):
        return HttpResponse()
    try:
        _LOOKS.spend(user.pk)
    except Refusal as refusal:
        return error_responses.reply(request, refusal)
    return render(request, "seat/own.html", own_seat.report(user, at=request.GET.get("at", "")))


@require_POST
@login_required
def seen(request: HttpRequest, key: UUID) -> HttpResponse:
    missed_hands.dismiss(user=signed_in(request), hand_id=key)
    return redirect("lobby")


urlpatterns = [
    path("seat/", strip, name="own_seat"),
    path("seat/seen/<uuid:key>/", seen, name="seen_result"),
]
