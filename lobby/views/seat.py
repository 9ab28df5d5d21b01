"""The strip on every page about a player's own seat, and the question before they give that seat up."""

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
from lobby import missed_hands, moving, own_seat

# Each look may replay an open hand. A page in view asks every two seconds.
_LOOKS = Limit("own-seat", most=180, seconds=60)
_WANTED = "wanted_seat"
"""The session's key for the address of the interrupted form, under the table that is in question."""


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


def unaccepted_loss(request: HttpRequest, *, going_to: object = None) -> moving.Loss | None:
    """A form that has shown the warning sends back, as `leave`, the table that it warned of."""
    return moving.loss(visitor(request), going_to=going_to, accepted=request.POST.get("leave", ""))


def asking_first(request: HttpRequest, *, going_to: object = None) -> HttpResponse | None:
    """For a button with no form around it to warn in. The question's page posts to the same address."""
    if not (loss := unaccepted_loss(request, going_to=going_to)):
        return None
    request.session[_WANTED] = {loss.table: request.path}
    return redirect("leave_seat")


@never_cache
@require_safe
@login_required
def leave(request: HttpRequest) -> HttpResponse:
    loss = moving.loss(signed_in(request))
    if not loss or not (wanted := request.session.get(_WANTED, {}).get(loss.table)):
        return redirect("lobby")
    return render(request, "seat/leave.html", {"loss": loss, "wanted": wanted})


urlpatterns = [
    path("seat/", strip, name="own_seat"),
    path("seat/leave/", leave, name="leave_seat"),
    path("seat/seen/<uuid:key>/", seen, name="seen_result"),
]
