"""The API routes of the one-time link that carries an account to another browser or program."""

from typing import Any, get_args

from django.db import transaction
from django.urls import path, reverse
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts import carrying, sessions
from accounts.api import entry
from accounts.models import User
from bowang.core.http.addresses import client_address, shareable_url
from bowang.core.http.api import validated


class CarryLinkStatus(serializers.Serializer[Any]):
    progress = serializers.ChoiceField(get_args(carrying.State))
    expires_at = serializers.DateTimeField()
    used_at = serializers.DateTimeField(allow_null=True)


class CarryCode(serializers.Serializer[Any]):
    code = serializers.CharField(help_text="The last part of the link. Whoever has it gets the account.")


class NewCarryLink(CarryLinkStatus, CarryCode):
    url = serializers.CharField(help_text="Shown only now. It works once.")


class OwnLink(APIView):
    @extend_schema(responses=CarryLinkStatus)
    def get(self, request: Request) -> Response:
        """What has become of your newest link."""
        return Response(CarryLinkStatus(_status(sessions.signed_in(request))).data)

    @extend_schema(request=None, responses={201: NewCarryLink})
    def post(self, request: Request) -> Response:
        """Make a link that signs one other browser in to your account. It replaces the last."""
        user = sessions.signed_in(request)
        code = carrying.make(user=user)
        made = {"code": code, "url": shareable_url(request, reverse("carry", args=[code]))}
        return Response(NewCarryLink(_status(user) | made).data, status=201)

    @extend_schema(responses={204: None})
    def delete(self, request: Request) -> Response:
        """Withdraw your link."""
        carrying.withdraw(sessions.signed_in(request))
        return Response(status=204)


class Carry(entry.Entrance):
    @extend_schema(request=CarryCode, responses={201: entry.SignedIn})
    def post(self, request: Request) -> Response:
        """Sign in with a link's code, which this uses up."""
        link = carrying.find(token=validated(CarryCode, request)["code"], address=client_address(request))
        # So that a new password, which ends every token, cannot miss this one.
        with transaction.atomic():
            return Response(entry.signed_in(request, carrying.use(link)), status=201)


def _status(user: User) -> dict[str, object]:
    if not (link := carrying.newest_of(user)):
        raise carrying.gone()
    return {"progress": carrying.state(link), "expires_at": link.expires_at, "used_at": link.used_at}


urlpatterns = [path("me/carry-link/", OwnLink.as_view()), path("carry/", Carry.as_view())]
