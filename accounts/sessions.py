"""Signing a browser in and out."""

from django.conf import settings
from django.contrib import auth
from django.http import HttpRequest

from accounts import records, services
from accounts.models import SignIn, User
from bowang.core.addresses import client_address


def signed_in(request: HttpRequest) -> User:
    """For views that require sign-in."""
    assert isinstance(request.user, User)
    return request.user


def player_or_new_guest(request: HttpRequest) -> User:
    """Any button that starts play also lets a stranger in. Never call this for a GET."""
    if not request.user.is_authenticated:
        sign_in(request, services.create_guest(address=client_address(request)))
    return signed_in(request)


def sign_in(request: HttpRequest, user: User) -> None:
    auth.login(request, user, backend=settings.AUTHENTICATION_BACKENDS[0])
    records.signed_in(request, user, SignIn.Way.PAGE)


def sign_out(request: HttpRequest) -> None:
    user = signed_in(request)
    auth.logout(request)
    services.recheck_sockets(user_id=user.pk)
