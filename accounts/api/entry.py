"""The API routes that give a token: to a guest, on registering and on signing in."""

from typing import Any

from django.urls import path
from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts import forms, records, services
from accounts.api.forms import cleaned, password_field
from accounts.api.own import Credentials, OwnAccount, RecoveryCode
from accounts.models import SignIn, User
from bowang.core import limits, outages
from bowang.core.errors import Refusal
from bowang.core.http.addresses import client_address
from bowang.core.http.api import validated


class SignedIn(serializers.Serializer[Any]):
    token = serializers.CharField(help_text="Send it as `Authorization: Bearer TOKEN`.")
    user = OwnAccount()


class RecoveryAttempt(serializers.Serializer[Any]):
    username = serializers.CharField()
    code = serializers.CharField()
    password = password_field(help_text="The new one.")


class Recovered(SignedIn, RecoveryCode):
    pass


class Entrance(APIView):
    authentication_classes = ()
    permission_classes = ()


class Guests(Entrance):
    @extend_schema(request=None, responses={201: SignedIn})
    def post(self, request: Request) -> Response:
        """Enter as a new guest."""
        services.check_may_play(None)
        guest = services.create_guest(address=client_address(request))
        return Response(signed_in(request, guest), status=201)


class Accounts(Entrance):
    @extend_schema(request=Credentials, responses={201: Recovered})
    def post(self, request: Request) -> Response:
        """Register as a new player, without being a guest first."""
        given = cleaned(forms.RegisterForm(validated(Credentials, request)))
        user = services.sign_up(address=client_address(request), **given)
        return Response(
            signed_in(request, user) | {"recovery_code": services.new_recovery_code(user=user)}, status=201
        )


class Tokens(Entrance):
    @extend_schema(request=Credentials, responses={201: SignedIn})
    def post(self, request: Request) -> Response:
        """Sign in with a username and a password."""
        given = validated(Credentials, request)
        form = forms.SignInForm({"login": given["username"], "password": given["password"]}, request=request)
        for refusal in (limits.too_many(), outages.busy()):
            if form.has_error("__all__", refusal.code):
                raise refusal
        if not form.is_valid():
            raise Refusal("wrong_password", _("That username and password do not match."))
        if not form.user.is_active:
            message = _("This account is suspended. Please ask whoever runs the hall.")
            raise Refusal("suspended", message, status=403)
        return Response(signed_in(request, form.user), status=201)


class Recovery(Entrance):
    @extend_schema(request=RecoveryAttempt, responses=Recovered)
    def post(self, request: Request) -> Response:
        """Set a new password with the recovery code, ending every other token and session."""
        given = cleaned(forms.RecoverForm(validated(RecoveryAttempt, request)))
        user = services.recover(address=client_address(request), **given)
        return Response(signed_in(request, user) | {"recovery_code": services.new_recovery_code(user=user)})


def signed_in(request: Request, user: User) -> dict[str, object]:
    records.signed_in(request, user, SignIn.Way.API)
    return {"token": services.issue_token(user=user), "user": OwnAccount(user).data}


urlpatterns = [
    path("guests/", Guests.as_view()),
    path("accounts/", Accounts.as_view()),
    path("tokens/", Tokens.as_view()),
    path("recovery/", Recovery.as_view()),
]
