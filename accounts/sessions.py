"""Signing a browser in and out."""

from django.conf import settings
from django.contrib import auth
from django.http import HttpRequest
from django.urls import reverse

from accounts import carrying, guests, records, services
from accounts.models import SignIn, User
from bowang.core.http.addresses import client_address


def visitor(request: HttpRequest) -> User | None:
    """For views that anybody may see."""
    return request.user if isinstance(request.user, User) else None


def signed_in(request: HttpRequest) -> User:
    """For views that require sign-in."""
    assert isinstance(request.user, User)
    return request.user


def player_or_new_guest(request: HttpRequest, *, back: str = "") -> User:
    """Any button that starts play also lets a stranger in. Never call this for a GET.

    Where guests may not play, they are led to register, and from there `back`: by default, to this page.
    """
    register = reverse("account_signup", query={"next": back or request.path})
    services.check_may_play(visitor(request), goto=register)
    return own_or_new_account(request)


def own_or_new_account(request: HttpRequest) -> User:
    if not request.user.is_authenticated:
        sign_in(request, guests.kept(request) or services.create_guest(address=client_address(request)))
    return signed_in(request)


def sign_in(request: HttpRequest, user: User, way: SignIn.Way = SignIn.Way.PAGE) -> None:
    replaced = visitor(request)
    auth.login(request, user, backend=settings.AUTHENTICATION_BACKENDS[0])
    records.signed_in(request, user, way)
    if replaced:
        services.recheck_sockets(user_id=replaced.pk)


def sign_out(request: HttpRequest) -> None:
    user = signed_in(request)
    auth.logout(request)
    # The browser's history would let the next person at it back in.
    carrying.withdraw(user)
    services.recheck_sockets(user_id=user.pk)
