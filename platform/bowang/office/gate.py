"""One door for the whole back-office, so that no page can forget to lock its own."""

from typing import Any

from django.contrib.auth.views import redirect_to_login
from django.core.exceptions import BadRequest
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.deprecation import MiddlewareMixin

from accounts import second_factor
from accounts.models import Role
from bowang.office.access import staff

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
        instead = _REPLACED.get(request.resolver_match.url_name or "")
        return redirect(instead) if instead else None
