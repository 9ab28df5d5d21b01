from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.deprecation import MiddlewareMixin

from bowang.core.errors import Refusal


class ContentSecurityPolicy(MiddlewareMixin):
    """No inline script and nothing from elsewhere. The back-office's theme needs both inline and eval."""

    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        if response.status_code < 400 and not request.path.startswith("/admin/"):
            # Older Safari does not count a WebSocket to the same host as 'self'.
            host = request.get_host()
            response.headers["Content-Security-Policy"] = (
                f"default-src 'self'; connect-src 'self' ws://{host} wss://{host}; img-src 'self' data:; "
                "base-uri 'none'; form-action 'self'; frame-ancestors 'self'"
            )
        return response


class ExplainRefusals(MiddlewareMixin):
    """A page that is refused sends the player to the lobby, or to the refusal's `goto`, with the reason."""

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if not isinstance(error, Refusal):
            return None
        messages.error(request, error.message)
        return redirect(error.details.get("goto", "/"))
