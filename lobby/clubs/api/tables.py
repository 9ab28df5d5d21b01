"""The API routes for a club's presets and live tables."""

from typing import Any
from uuid import UUID

from django.urls import path
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from bowang.core.http.api import validated
from lobby.catalogue import services as catalogue
from lobby.clubs import presets, tables
from lobby.clubs.access import Role
from lobby.clubs.api.base import ClubPlayer, ClubView
from lobby.clubs.models import ClubPreset
from lobby.rooms.api import RoomSettings
from lobby.seats.keep_seat import KeepSeat, keep_seat_if_asked


class ClubPresetDraft(RoomSettings):
    name = serializers.CharField()
    game = serializers.CharField(max_length=64)
    match = serializers.BooleanField(
        required=False, help_text="By default, true if the game has a match and nothing else ends the card."
    )


class SavedClubPreset(ClubPresetDraft):
    id = serializers.IntegerField()

    def to_representation(self, instance: ClubPreset) -> dict[str, Any]:
        return super().to_representation(instance.settings | vars(instance))


class HallSeat(serializers.Serializer[Any]):
    player = ClubPlayer(source="*", allow_null=True, help_text="Null if it is free.")


class OpenClubTable(serializers.Serializer[Any]):
    id = serializers.UUIDField(source="table.pk")
    number = serializers.IntegerField(source="table.number")
    name = serializers.CharField(source="table.name")
    game = serializers.CharField(source="table.game")
    played = serializers.IntegerField(source="table.played", help_text="The hands on its card.")
    is_final = serializers.BooleanField(source="table.is_final", help_text="Its card has ended.")
    seats = HallSeat(many=True)
    may_watch = serializers.BooleanField(help_text="Through the table's socket.")


class ClubOffer(serializers.Serializer[Any]):
    preset = SavedClubPreset()
    is_offered = serializers.BooleanField(help_text="False while the hall has switched the game off.")
    tables = OpenClubTable(many=True)


class ClubHall(serializers.Serializer[Any]):
    offers = ClubOffer(many=True)
    other_tables = OpenClubTable(many=True, help_text="Their preset has since been changed or deleted.")


class WantedSeat(serializers.Serializer[Any]):
    seat = serializers.IntegerField(
        min_value=0,
        max_value=99,
        default=None,
        allow_null=True,
        help_text="If it is taken, another is given.",
    )


class ClubSeat(serializers.Serializer[Any]):
    table = serializers.UUIDField()


class Presets(ClubView):
    @extend_schema(responses=SavedClubPreset(many=True))
    def get(self, request: Request, club: int) -> Response:
        """A club's presets."""
        return self.paged(SavedClubPreset, presets.of(self.me()))

    @extend_schema(request=ClubPresetDraft, responses={201: SavedClubPreset})
    def post(self, request: Request, club: int) -> Response:
        """Save a game and a room's settings under a name. For organisers."""
        preset = presets.create(me=self.me(Role.ORGANISER), **_draft(request))
        return Response(SavedClubPreset(preset).data, status=201)


class Preset(ClubView):
    @extend_schema(request=ClubPresetDraft, responses=SavedClubPreset)
    def put(self, request: Request, club: int, preset: int) -> Response:
        """Replace a preset. Open tables play on by the old rules. For organisers."""
        changed = presets.change(me=self.me(Role.ORGANISER), preset_id=preset, **_draft(request))
        return Response(SavedClubPreset(changed).data)

    @extend_schema(responses={204: None})
    def delete(self, request: Request, club: int, preset: int) -> Response:
        """Delete a preset. Its open tables play on. For organisers."""
        presets.delete(me=self.me(), preset_id=preset)
        return Response(status=204)


class Sitting(ClubView):
    @extend_schema(parameters=[KeepSeat], request=None, responses=ClubSeat)
    def post(self, request: Request, club: int, preset: int) -> Response:
        """Sit at the preset's fullest table that has a free seat, or at a new one. Twice is harmless."""
        me = self.me()
        keep_seat_if_asked(request, going_to=tables.own_table(me, preset))
        return Response({"table": tables.sit(me=me, preset_id=preset)})


class Opening(ClubView):
    @extend_schema(request=None, responses={201: ClubSeat})
    def post(self, request: Request, club: int, preset: int) -> Response:
        """Open an empty table. For organisers."""
        return Response({"table": tables.open_empty(me=self.me(), preset_id=preset)}, status=201)


class Hall(ClubView):
    @extend_schema(responses=ClubHall)
    def get(self, request: Request, club: int) -> Response:
        """Each preset with its open tables, and who sits there. The club's socket says when this changes."""
        return Response(ClubHall(tables.hall(self.me())).data)


class OneTable(ClubView):
    @extend_schema(responses={204: None})
    def delete(self, request: Request, club: int, club_table: UUID) -> Response:
        """Dissolve a table. The hand in play is void, and the earlier ones count. For organisers."""
        tables.dissolve(me=self.me(), table_id=club_table)
        return Response(status=204)


class ChosenSeat(ClubView):
    @extend_schema(parameters=[KeepSeat], request=WantedSeat, responses=ClubSeat)
    def post(self, request: Request, club: int, club_table: UUID) -> Response:
        """Sit at a table of your choice."""
        me, wanted = self.me(), validated(WantedSeat, request)
        keep_seat_if_asked(request, going_to=club_table)
        return Response({"table": tables.sit_at(me=me, table_id=club_table, **wanted)})


def _draft(request: Request) -> dict[str, Any]:
    sent = validated(ClubPresetDraft, request)
    return {"name": sent.pop("name"), "listed": catalogue.listing(sent.pop("game")), "settings": sent}


urlpatterns = [
    path("clubs/<int:club>/presets/", Presets.as_view()),
    path("clubs/<int:club>/presets/<int:preset>/", Preset.as_view()),
    path("clubs/<int:club>/presets/<int:preset>/sit/", Sitting.as_view()),
    path("clubs/<int:club>/presets/<int:preset>/tables/", Opening.as_view()),
    path("clubs/<int:club>/hall/", Hall.as_view()),
    path("clubs/<int:club>/tables/<uuid:club_table>/", OneTable.as_view()),
    path("clubs/<int:club>/tables/<uuid:club_table>/sit/", ChosenSeat.as_view()),
]
