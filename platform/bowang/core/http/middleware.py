"""Middleware that sets the Content-Security-Policy, guards cookies, and turns refusals into replies."""

import logging

from django.contrib import messages
from django.http import HttpRequest, HttpResponse, HttpResponseNotAllowed
from django.shortcuts import redirect
from django.utils.deprecation import MiddlewareMixin
from django.utils.translation import gettext as _

from bowang.core import outages
from bowang.core.errors import Refusal
from bowang.core.http import error_responses

logger = logging.getLogger(__name__)


class ContentSecurityPolicy(MiddlewareMixin):
    """No inline script and nothing from elsewhere, but for any sources that a response names."""

    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        if response.status_code < 400:
            # Older Safari does not count a WebSocket to the same host as 'self'.
            host = request.get_host()
            frames = f"; frame-src {more}" if (more := getattr(response, "frame_sources", "")) else ""
            connects = f"ws://{host} wss://{host} {getattr(response, 'connect_sources', '')}".rstrip()
            response.headers["Content-Security-Policy"] = (
                f"default-src 'self'; connect-src 'self' {connects}; img-src 'self' data:; "
                f"base-uri 'none'; form-action 'self'; frame-ancestors 'self'{frames}"
            )
        return response


class SecureCookies(MiddlewareMixin):
    """A laptop serves its own network over HTTP and a tunnel over HTTPS, so Django's settings cannot say."""

    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        if request.is_secure():
            for cookie in response.cookies.values():
                cookie["secure"] = True
        return response


class ExplainRefusals(MiddlewareMixin):
    """A page that is refused sends the player to the lobby, or to the refusal's `goto`, with the reason."""

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if isinstance(error, outages.ERRORS):
            # No redirect, as the lobby would fail too. The API's own handler leaves these to us.
            logger.warning("A request was refused: %r", error)
            return error_responses.reply(request, outages.busy())
        if not isinstance(error, Refusal):
            return None
        messages.error(request, error.message)
        return redirect(error.details.get("goto", "/"))

    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        """Django's own 405 is a blank page, which whoever reopens a form's address would see."""
        if isinstance(response, HttpResponseNotAllowed):
            refusal = Refusal("method_not_allowed", _("There is nothing here."), status=405)
            page = error_responses.reply(request, refusal)
            page.headers["Allow"] = response.headers["Allow"]
            return page
        return response
