"""Django's handlers for 400, 403, 404, 500 and a failed CSRF check."""

import sys

from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _

from bowang.core import outages
from bowang.core.errors import Refusal
from bowang.core.http import error_responses


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    return error_responses.reply(
        request, Refusal("bad_request", _("That request was malformed or too large."))
    )


def forbidden(request: HttpRequest, exception: Exception) -> HttpResponse:
    return error_responses.reply(request, Refusal("forbidden", _("That is not open to you."), status=403))


def form_expired(request: HttpRequest, reason: str = "") -> HttpResponse:
    message = _("That page had gone stale. Go back, reload it and try again.")
    return error_responses.reply(request, Refusal("csrf", message, status=403))


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    return error_responses.reply(request, Refusal("not_found", _("There is nothing here."), status=404))


def server_error(request: HttpRequest) -> HttpResponse:
    # Middleware uses the database too, and its exceptions pass no `process_exception`.
    if isinstance(sys.exception(), outages.ERRORS):
        return error_responses.reply(request, outages.busy())
    message = _("Something went wrong on our side. Please try again.")
    return error_responses.reply(request, Refusal("server_error", message, status=500))
