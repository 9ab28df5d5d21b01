"""Authenticate an API request or a WebSocket, by token or session."""

from collections.abc import Collection, Mapping
from typing import Any, NamedTuple
from urllib.parse import urlsplit

from django.conf import settings
from django.contrib import auth
from django.contrib.sessions.models import Session
from django.http import HttpRequest
from django.http.cookie import parse_cookie
from django.utils import timezone
from django.utils.translation import gettext as _
from knox.auth import TokenAuthentication
from knox.crypto import hash_token
from knox.models import AuthToken
from rest_framework.exceptions import AuthenticationFailed

from accounts.models import User
from accounts.session_store import SessionStore
from bowang.core.db import sql


class Proof(NamedTuple):
    """What a socket was let in by: a token's digest, or a session and the password that it began under."""

    user: int
    token: str = ""
    session: str = ""
    password: str = ""


class BearerAuthentication(TokenAuthentication):  # type: ignore[misc]
    def authenticate_credentials(self, token: bytes) -> Any:
        """Knox's own also looks through the user's other tokens for expired ones, and none expires."""
        tokens = AuthToken.objects.select_related("user")
        # Knox takes a token for text, and would fail on other bytes.
        for found in tokens.filter(digest=hash_token(token.decode())) if token.isalnum() else ():
            return self.validate_user(found)
        raise AuthenticationFailed(_("That token is not valid."))


def handshake_request(headers: Mapping[str, str]) -> HttpRequest:
    """A WebSocket's handshake, in the form that Django's authentication and language choice read."""
    request = HttpRequest()
    request.META = {f"HTTP_{name.upper().replace('-', '_')}": value for name, value in headers.items()}
    request.COOKIES = parse_cookie(headers.get("cookie", ""))
    return request


def identify(request: HttpRequest) -> tuple[User, Proof] | None:
    """The active user behind a handshake, as of now."""
    if "Authorization" in request.headers:
        try:
            found = BearerAuthentication().authenticate(request)
        except AuthenticationFailed:
            return None
        if found:
            user, token = found
            return user, Proof(user.pk, token=token.digest)
    # A browser sends cookies with a WebSocket from any site, but says which.
    if not _same_origin(request):
        return None
    request.session = SessionStore(request.COOKIES.get(settings.SESSION_COOKIE_NAME))
    visitor = auth.get_user(request)
    if not isinstance(visitor, User):
        return None
    return visitor, Proof(visitor.pk, session=request.session.session_key or "", password=visitor.password)


def lapsed(proofs: Collection[Proof]) -> set[Proof]:
    """Those that `identify` would now refuse, in three queries however many there are."""
    digests, keys = {each.token for each in proofs} - {""}, {each.session for each in proofs} - {""}
    users = {each.user for each in proofs}
    passwords = dict(sql.values_list(User, "id", "password", is_active=True, id__in=users))
    tokens = {digest for (digest,) in sql.values_list(AuthToken, "digest", digest__in=digests)}
    unexpired = sql.values_list(Session, "pk", pk__in=keys, expire_date__gt=timezone.now())
    sessions = {key for (key,) in unexpired}

    def holds(proof: Proof) -> bool:
        if proof.token:
            return proof.user in passwords and proof.token in tokens
        return proof.session in sessions and passwords.get(proof.user) == proof.password

    return {each for each in proofs if not holds(each)}


def _same_origin(request: HttpRequest) -> bool:
    try:
        origin = urlsplit(request.headers.get("Origin", "")).netloc
    except ValueError:
        return False
    return bool(origin) and origin.lower() == request.headers.get("Host", "").lower()
