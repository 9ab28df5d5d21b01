from typing import Any

from allauth.account.adapter import DefaultAccountAdapter
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from accounts import records
from accounts.models import SignIn, User


class Adapter(DefaultAccountAdapter):  # type: ignore[misc]
    error_messages = DefaultAccountAdapter.error_messages | {
        "username_password_mismatch": _("That username and password do not match."),
        "too_many_login_attempts": _("Too many tries. Please wait a while."),
    }

    def add_message(self, *args: Any, **kwargs: Any) -> None:
        """Arriving in the lobby under one's own name says "signed in" well enough."""

    def get_login_stages(self) -> list[str]:
        """The second factor guards the back-office alone: staff play with a password, like anybody."""
        return []

    def login(self, request: HttpRequest, user: User) -> None:
        super().login(request, user)
        records.signed_in(request, user, SignIn.Way.PAGE)

    def _get_login_attempts_cache_key(self, request: Any, **credentials: Any) -> str:
        """allauth's own includes the Host header, which a guesser can change at will."""
        return str(credentials.get("username", ""))
