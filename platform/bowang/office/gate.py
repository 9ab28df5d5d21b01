"""Middleware that requires a staff role and a second factor for all of /admin/, so no page can forget to."""

from typing import Any

from django.contrib.auth.views import redirect_to_login
from django.core.exceptions import BadRequest
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.deprecation import MiddlewareMixin

from accounts import second_factor
from accounts.models import Role
from bowang.core.errors import Refusal
from bowang.core.http import error_responses
from bowang.core.limits import Limit
from bowang.office.access import staff

FILES = Limit("office-files", most=40, seconds=600)
"""Uploads and exports, each of which may have a hundred thousand rows."""
_REPLACED = {
    "app_list": "admin:index",
    "login": "admin:index",
    "search": "admin:index",
    # Django's own would leave the account's tokens and sockets signed in.
    "password_change": "change_password",
}


class Gate(MiddlewareMixin):
    def process_view(self, request: HttpRequest, *view: Any) -> HttpResponse | None:
        if not request.path_info.startswith("/admin/"):
            return None
        # Staff sign in like everybody else, behind the same rate limits.
        if not request.user.is_authenticated:
            return redirect_to_login(request.get_full_path())
        if not second_factor.has_passed(request.session, staff(request, *Role)):
            return redirect_to_login(request.get_full_path(), "second_factor")
        # PostgreSQL cannot even search for a NUL.
        if "%00" in request.get_full_path():
            raise BadRequest
        assert request.resolver_match
        page = request.resolver_match.url_name or ""
        if request.FILES or page.endswith("_export"):
            try:
                FILES.spend(request.user.pk)
            except Refusal as refusal:
                return error_responses.reply(request, refusal)
        instead = _REPLACED.get(page)
        return redirect(instead) if instead else None
