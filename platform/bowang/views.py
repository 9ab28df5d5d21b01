"""The pages for when something is wrong."""

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.template.loader import render_to_string
from django.utils.translation import gettext as _

from bowang.core.errors import Refusal


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    return _trouble(request, Refusal("bad_request", _("That request was malformed or too large.")))


def forbidden(request: HttpRequest, exception: Exception) -> HttpResponse:
    return _trouble(request, Refusal("forbidden", _("That is not open to you."), status=403))


def form_expired(request: HttpRequest, reason: str = "") -> HttpResponse:
    message = _("That page had gone stale. Go back, reload it and try again.")
    return _trouble(request, Refusal("csrf", message, status=403))


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    return _trouble(request, Refusal("not_found", _("There is nothing here."), status=404))


def server_error(request: HttpRequest) -> HttpResponse:
    message = _("Something went wrong on our side. Please try again.")
    return _trouble(request, Refusal("server_error", message, status=500))


def _trouble(request: HttpRequest, refusal: Refusal) -> HttpResponse:
    if request.path.startswith("/api/"):
        return JsonResponse(refusal.as_json(), status=refusal.status)
    # Rendered without the request, so that it needs no database.
    return HttpResponse(render_to_string("trouble.html", {"message": refusal.message}), status=refusal.status)
