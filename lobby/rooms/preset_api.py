"""The API routes for a player's own presets."""

from typing import Any

from django.db.models import QuerySet
from django.urls import path
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.generics import ListAPIView
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.sessions import signed_in
from bowang.core.http.api import validated
from lobby.catalogue import services as catalogue
from lobby.rooms import presets
from lobby.rooms.api import RoomSettings
from lobby.rooms.models import RoomPreset


class RoomPresetDraft(RoomSettings):
    name = serializers.CharField()
    game = serializers.CharField(max_length=64)


class SavedRoomPreset(RoomPresetDraft):
    id = serializers.IntegerField()

    def to_representation(self, instance: RoomPreset) -> dict[str, Any]:
        return super().to_representation({**presets.current_settings(instance), **vars(instance)})


class OwnPresets(ListAPIView[RoomPreset]):
    """Your presets. To open a room with one, send it as it is to `POST rooms/`."""

    serializer_class = SavedRoomPreset
    queryset = RoomPreset.objects.none()

    def get_queryset(self) -> QuerySet[RoomPreset]:
        return presets.of(signed_in(self.request))

    @extend_schema(request=RoomPresetDraft, responses={201: SavedRoomPreset})
    def post(self, request: Request) -> Response:
        """Save a game and a room's settings under a name."""
        preset = presets.save(user=signed_in(request), **_draft(request))
        return Response(SavedRoomPreset(preset).data, status=201)


class OwnPreset(APIView):
    @extend_schema(request=RoomPresetDraft, responses=SavedRoomPreset)
    def put(self, request: Request, own_preset: int) -> Response:
        """Rename a preset, or change it. A setting that is left out goes back to its default."""
        preset = presets.change(user=signed_in(request), preset_id=own_preset, **_draft(request))
        return Response(SavedRoomPreset(preset).data)

    @extend_schema(responses={204: None})
    def delete(self, request: Request, own_preset: int) -> Response:
        """Delete a preset."""
        presets.delete(user=signed_in(request), preset_id=own_preset)
        return Response(status=204)


def _draft(request: Request) -> dict[str, Any]:
    sent = validated(RoomPresetDraft, request)
    return {"name": sent.pop("name"), "listed": catalogue.known(sent.pop("game")), "chosen": sent}


urlpatterns = [
    path("room-presets/", OwnPresets.as_view()),
    path("room-presets/<int:own_preset>/", OwnPreset.as_view()),
]
