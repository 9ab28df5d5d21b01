"""The pages that carry an account to another browser, and that lead back to the guest whom it replaced."""

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST
from django_htmx.http import HttpResponseClientRefresh

from accounts import carrying, guests, sessions
from accounts.models import CarryLink, SignIn
from bowang.core.errors import Refusal
from bowang.core.http import error_responses
from bowang.core.http.addresses import client_address


@require_POST
@login_required
def make_link(request: HttpRequest) -> HttpResponse:
    user = sessions.signed_in(request)
    if "withdraw" in request.POST:
        carrying.withdraw(user)
        messages.info(request, _("The link no longer works."))
        return redirect("profile")
    try:
        return redirect("carry", carrying.make(user=user))
    except Refusal as refusal:
        messages.error(request, refusal.message)
        return redirect("profile")


@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
@guests.keeping_guest
def carry(request: HttpRequest, token: str) -> HttpResponse:
    """One address for both browsers, as WeChat's "open in browser" carries nothing but the address."""
    # The page of whoever made the link asks again and again, and reloads when there is news.
    is_asking = "HX-Request" in request.headers
    try:
        link = carrying.find(token=token, address=client_address(request))
        if is_asking and carrying.state(link) == "waiting":
            response = HttpResponse(status=204)
        elif is_asking:
            response = HttpResponseClientRefresh()
        elif link.user == request.user:
            context = {"link": link, "state": carrying.state(link), "minutes": carrying.MINUTES}
            response = render(request, "account/carry_from.html", context)
        else:
            response = _arrive(request, link)
    except Refusal as refusal:
        response = HttpResponseClientRefresh() if is_asking else error_responses.reply(request, refusal)
    # With "no-referrer", a browser would also withhold the origin that the CSRF check needs.
    response.headers["Referrer-Policy"] = "strict-origin"
    response.headers["X-Robots-Tag"] = "noindex"
    return response


@require_POST
@login_required
@guests.keeping_guest
def switch_guest(request: HttpRequest) -> HttpResponse:
    """A guest cannot sign out, so this is their way back to the other guest that the browser keeps."""
    if sessions.signed_in(request).is_guest and (other := guests.other(request)):
        sessions.sign_in(request, other)
    return redirect("profile")


def _arrive(request: HttpRequest, link: CarryLink) -> HttpResponse:
    if request.method == "POST":
        user = carrying.use(link)
        sessions.sign_in(request, user, SignIn.Way.LINK)
        messages.success(request, _("Signed in as %(name)s.") % {"name": user.nickname})
        return redirect("lobby")
    if carrying.state(link) != "waiting":
        raise carrying.gone()
    # A browser keeps one guest aside, and the one who is now replaced takes that place.
    here, kept = sessions.visitor(request), guests.other(request)
    forgotten = kept if here and here.is_guest and kept != link.user else None
    return render(request, "account/carry_to.html", {"owner": link.user, "forgotten": forgotten})
