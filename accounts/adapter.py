"""Fit django-allauth's sign-in to the hall's accounts and limits."""

from typing import Any

from allauth.account.adapter import DefaultAccountAdapter
from django.core.exceptions import ValidationError
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from accounts import passwords, records
from accounts.models import SignIn, User
from bowang.core import outages
from bowang.core.errors import Refusal
from bowang.core.http.addresses import client_address


class Adapter(DefaultAccountAdapter):  # type: ignore[misc]
    error_messages = DefaultAccountAdapter.error_messages | {
        "username_password_mismatch": _("That username and password do not match."),
    }

    def add_message(self, *args: Any, **kwargs: Any) -> None:
        """Arriving in the lobby under one's own name says "signed in" well enough."""

    def get_login_stages(self) -> list[str]:
        """The second factor guards the back-office alone: staff play with a password, like anybody."""
        return []

    def login(self, request: HttpRequest, user: User) -> None:
        super().login(request, user)
        records.signed_in(request, user, SignIn.Way.PAGE)

    def pre_authenticate(self, request: HttpRequest, **credentials: Any) -> None:
        """allauth's own limit takes a right password for a wrong one while it is being checked."""

    def authenticate(self, request: HttpRequest, **credentials: Any) -> User:
        try:
            with passwords.signing_in(username=credentials["username"], address=client_address(request)):
                user: User | None = super().authenticate(request, **credentials)
                if user is None:
                    raise self.validation_error("username_password_mismatch")
        except Refusal as refusal:
            if isinstance(refusal.__cause__, outages.ERRORS):
                # An outage gets its own page and a 503, where a form's error would get a 200.
                raise refusal.__cause__ from None
            raise ValidationError(refusal.message, code=refusal.code) from None
        return user
