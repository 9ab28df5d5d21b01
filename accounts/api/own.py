"""The API routes for the caller's own account."""

from typing import Any

from django.contrib.auth import update_session_auth_hash
from django.urls import path
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts import carrying, forms, services, sessions
from accounts.api.forms import cleaned, password_field
from accounts.api.shapes import Player
from accounts.models import Avatar
from bowang.core.http.api import validated


class OwnAccount(Player):
    username = serializers.CharField(allow_null=True, help_text="Null for a guest.")
    joined_at = serializers.DateTimeField()


class AccountChange(serializers.Serializer[Any]):
    nickname = serializers.CharField(required=False)
    avatar = serializers.ChoiceField(Avatar.values, required=False)


class Credentials(serializers.Serializer[Any]):
    username = serializers.CharField()
    password = password_field()


class CurrentPassword(serializers.Serializer[Any]):
    current = password_field(help_text="The current password.")


class PasswordChange(CurrentPassword):
    password = password_field(help_text="The new one.")


class ReplacedToken(serializers.Serializer[Any]):
    token = serializers.CharField(allow_null=True, help_text="Null for a cookie, which is renewed instead.")


class RecoveryCode(serializers.Serializer[Any]):
    recovery_code = serializers.CharField(help_text="Shown only now. It works once.")


class Me(APIView):
    @extend_schema(responses=OwnAccount)
    def get(self, request: Request) -> Response:
        """Your account."""
        return Response(OwnAccount(sessions.signed_in(request)).data)

    @extend_schema(request=AccountChange, responses=OwnAccount)
    def patch(self, request: Request) -> Response:
        """Change your nickname or avatar."""
        user = sessions.signed_in(request)
        wanted = {"nickname": user.nickname, "avatar": user.avatar} | validated(AccountChange, request)
        services.update_profile(user=user, **cleaned(forms.ProfileForm(wanted)))
        return Response(OwnAccount(user).data)


class Registration(APIView):
    @extend_schema(request=Credentials, responses={201: RecoveryCode})
    def post(self, request: Request) -> Response:
        """Give this guest a username and a password. The token or cookie stays good."""
        user = sessions.signed_in(request)
        services.register(user=user, **cleaned(forms.RegisterForm(validated(Credentials, request))))
        if not request.auth:
            update_session_auth_hash(request, user)
        return Response({"recovery_code": services.new_recovery_code(user=user)}, status=201)


class Password(APIView):
    @extend_schema(request=PasswordChange, responses=ReplacedToken)
    def post(self, request: Request) -> Response:
        """Change your password. Every token and other session ends, so go on with the new token."""
        user = sessions.signed_in(request)
        given = cleaned(forms.ChangePasswordForm(validated(PasswordChange, request), user))
        services.set_password(user=user, password=given["password"])
        if request.auth:
            return Response({"token": services.issue_token(user=user)})
        update_session_auth_hash(request, user)
        return Response({"token": None})


class NewRecoveryCode(APIView):
    @extend_schema(request=CurrentPassword, responses={201: RecoveryCode})
    def post(self, request: Request) -> Response:
        """Replace your recovery code."""
        user = sessions.signed_in(request)
        cleaned(forms.ConfirmForm(validated(CurrentPassword, request), user))
        return Response({"recovery_code": services.new_recovery_code(user=user)}, status=201)


class Session(APIView):
    @extend_schema(responses={204: None})
    def delete(self, request: Request) -> Response:
        """End this token or session, and close its sockets."""
        if request.auth:
            request.auth.delete()
            carrying.withdraw(sessions.signed_in(request))
            services.recheck_sockets(user_id=sessions.signed_in(request).pk)
        else:
            sessions.sign_out(request)
        return Response(status=204)


urlpatterns = [
    path("me/", Me.as_view()),
    path("me/registration/", Registration.as_view()),
    path("me/password/", Password.as_view()),
    path("me/recovery-code/", NewRecoveryCode.as_view()),
    path("session/", Session.as_view()),
]
