"""Remember the guest that a browser leaves by signing in or out, so that it can go back to them.

A guest has no password: without this cookie, they and their beans would be gone for good.
"""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.conf import settings
from django.contrib import messages
from django.http import HttpRequest, HttpResponseBase
from django.utils.translation import gettext as _

from accounts.models import User

_COOKIE = f"{settings.SESSION_COOKIE_NAME}_guest"

View = Callable[..., HttpResponseBase]


def kept(request: HttpRequest) -> User | None:
    """Unless they have since registered, been banned or been deleted."""
    number = request.get_signed_cookie(_COOKIE, default=None)
    return User.objects.filter(pk=number, username=None, is_active=True).first() if number else None


def other(request: HttpRequest) -> User | None:
    """The kept guest, unless they are the one who is signed in."""
    return guest if (guest := kept(request)) != request.user else None


def keeping_guest(view: View) -> View:
    """For every view that can change who is signed in."""

    @wraps(view)
    def remembering(request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
        before = request.user
        guest = before if isinstance(before, User) and before.is_guest else None
        response = view(request, *args, **kwargs)
        if guest and request.user.pk != guest.pk:
            response.set_signed_cookie(
                _COOKIE,
                str(guest.pk),
                max_age=settings.SESSION_COOKIE_AGE,
                secure=settings.SESSION_COOKIE_SECURE,
                httponly=True,
                samesite="Lax",
            )
        if before.is_authenticated and not request.user.is_authenticated and (left := guest or kept(request)):
            message = _(
                "This browser still has the guest %(name)s. Play as a guest to go on with their beans."
            )
            messages.info(request, message % {"name": left.nickname})
        return response

    return remembering
