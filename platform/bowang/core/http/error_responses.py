"""Render a refusal as a page or as JSON, without the database. Error handlers call this."""

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.template.loader import render_to_string

from bowang.core.errors import Refusal


def reply(request: HttpRequest, refusal: Refusal) -> HttpResponse:
    if request.path.startswith("/api/"):
        return JsonResponse(refusal.as_json(), status=refusal.status)
    # With the request, the header would show the player and their beans.
    return HttpResponse(render_to_string("error.html", {"message": refusal.message}), status=refusal.status)
