"""Who a request or a WebSocket belongs to."""

from collections.abc import Mapping
from typing import Any
from urllib.parse import urlsplit

from django.conf import settings
from django.contrib import auth
from django.contrib.sessions.backends.db import SessionStore
from django.http import HttpRequest
from django.http.cookie import parse_cookie
from django.utils.translation import gettext as _
from knox.auth import TokenAuthentication
from rest_framework.exceptions import AuthenticationFailed

from accounts.models import User


class BearerAuthentication(TokenAuthentication):  # type: ignore[misc]
    def authenticate_credentials(self, token: bytes) -> Any:
        # Knox takes a token for text, and would fail on other bytes.
        if not token.isalnum():
            raise AuthenticationFailed(_("That token is not valid."))
        return super().authenticate_credentials(token)


def handshake_request(headers: Mapping[str, str]) -> HttpRequest:
    """A WebSocket's handshake, in the form that Django's authentication and language choice read."""
    request = HttpRequest()
    request.META = {f"HTTP_{name.upper().replace('-', '_')}": value for name, value in headers.items()}
    request.COOKIES = parse_cookie(headers.get("cookie", ""))
    return request


def identify(request: HttpRequest) -> User | None:
    """The active user behind a handshake, as of now."""
    if "Authorization" in request.headers:
        try:
            found = BearerAuthentication().authenticate(request)
        except AuthenticationFailed:
            return None
        if found:
            user: User = found[0]
            return user
    # A browser sends cookies with a WebSocket from any site, but says which.
    if not _same_origin(request):
        return None
    request.session = SessionStore(request.COOKIES.get(settings.SESSION_COOKIE_NAME))
    visitor = auth.get_user(request)
    return visitor if isinstance(visitor, User) else None


def _same_origin(request: HttpRequest) -> bool:
    try:
        origin = urlsplit(request.headers.get("Origin", "")).netloc
    except ValueError:
        return False
    return bool(origin) and origin.lower() == request.headers.get("Host", "").lower()
