"""The API route that says whether the hall is open, with its announcements."""

from typing import Any

from django.urls import path
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from bowang.core.models import Policy
from lobby.hall import announcements


class HallAnnouncement(serializers.Serializer[Any]):
    id = serializers.IntegerField()
    language = serializers.CharField(help_text="Yours, if it was written in it.")
    text = serializers.CharField(help_text="Plain text, never markup.")


class HallState(serializers.Serializer[Any]):
    maintenance = serializers.BooleanField(help_text="No new hand starts.")
    guest_play = serializers.BooleanField(help_text="If false, register with `POST /api/v1/accounts/`.")
    announcements = HallAnnouncement(many=True, help_text="At most five, the newest first.")


class Hall(APIView):
    authentication_classes = []
    permission_classes = []

    @extend_schema(responses=HallState)
    def get(self, request: Request) -> Response:
        """Whether the hall is open, and to whom, with its announcements."""
        policy = Policy.current()
        state = {"maintenance": policy.maintenance, "guest_play": policy.guest_play}
        return Response(HallState(state | {"announcements": announcements.showing()}).data)


urlpatterns = [path("hall/", Hall.as_view())]
