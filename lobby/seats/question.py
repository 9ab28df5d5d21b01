"""Ask a player before a page's button gives up their seat."""

from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import path
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from accounts.sessions import signed_in, visitor
from lobby.seats import moving

_WANTED = "wanted_seat"
"""The session's key for the address of the interrupted form, under the table that is in question."""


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


urlpatterns = [path("seat/leave/", leave, name="leave_seat")]
