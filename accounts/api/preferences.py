"""The API route for the caller's preferences."""

from typing import Any

from django.urls import path
from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts import preferences, sessions


class Preferences(serializers.Serializer[Any]):
    voice = serializers.BooleanField(help_text="Spoken calls.")
    effects = serializers.BooleanField(help_text="Sound effects.")
    vibration = serializers.BooleanField()
    large_print = serializers.BooleanField()
    slow_practice = serializers.BooleanField(help_text="For the practice tables that you open from now on.")
    keep_awake = serializers.BooleanField(help_text="Keep the screen on during a hand.")
    felt = serializers.ChoiceField(preferences.Felt.values)
    backs = serializers.ChoiceField(preferences.Backs.values, help_text="Of cards and tiles.")

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        # Every field may be left out, so a misspelt one would pass for a success.
        if set(self.initial_data) - set(self.fields):
            message = _("The settings are: %(names)s.") % {"names": ", ".join(self.fields)}
            raise serializers.ValidationError(message)
        return attrs


class OwnPreferences(APIView):
    @extend_schema(responses=Preferences)
    def get(self, request: Request) -> Response:
        """Your settings for sound, print, pace and looks."""
        return Response(preferences.of(sessions.signed_in(request)))

    @extend_schema(request=Preferences, responses=Preferences)
    def patch(self, request: Request) -> Response:
        """Change the settings that you send, and no others."""
        user, sent = sessions.signed_in(request), Preferences(data=request.data, partial=True)
        sent.is_valid(raise_exception=True)
        preferences.change(user=user, changes=sent.validated_data)
        return Response(preferences.of(user))


urlpatterns = [path("me/preferences/", OwnPreferences.as_view())]
