"""The API routes that open, join and watch private rooms."""

from typing import Any

from django.urls import path
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.sessions import signed_in
from bowang.core.http.addresses import client_address
from bowang.core.http.api import validated
from games.rules.contract import Json
from lobby.catalogue import services as catalogue
from lobby.rooms import services as rooms
from lobby.rooms import settings
from lobby.rooms.models import Room
from lobby.seats.keep_seat import KeepSeat, keep_seat_if_asked


class RoomSettings(serializers.Serializer[Any]):
    seats = serializers.IntegerField(default=None, allow_null=True, help_text="By default, the fewest.")
    options = serializers.DictField(
        child=serializers.CharField(max_length=200),
        default=dict,
        help_text="In xiangqi, `position` may be a FEN to start from.",
    )
    hands = serializers.IntegerField(default=None, allow_null=True, help_text="Null for no limit.")
    minutes = serializers.IntegerField(
        default=None, allow_null=True, help_text="From the first deal. The hand in play is finished."
    )
    match = serializers.BooleanField(default=False, help_text="End with the game's own match.")
    turn_seconds = serializers.IntegerField(
        default=None, allow_null=True, help_text="The least that a turn lasts. Null for the game's own time."
    )
    wait_seconds = serializers.IntegerField(
        default=settings.USUAL_WAIT_SECONDS, help_text="How long an absent player is waited for, or 0."
    )
    spectators = serializers.BooleanField(default=True)
    counter = serializers.BooleanField(default=True)
    hints = serializers.BooleanField(default=True)
    chat = serializers.BooleanField(default=True)


class RoomChoice(RoomSettings):
    game = serializers.CharField(max_length=64)
    name = serializers.CharField(default="", allow_blank=True)
    password = serializers.CharField(default="", allow_blank=True)


class RoomPassword(serializers.Serializer[Any]):
    password = serializers.CharField(default="", allow_blank=True)


class RoomSeat(serializers.Serializer[Any]):
    code = serializers.CharField()
    table = serializers.UUIDField()


class RoomOccupant(serializers.Serializer[Any]):
    user = serializers.IntegerField(allow_null=True, help_text="Null for a bot.")
    name = serializers.CharField()
    avatar = serializers.CharField()


class RoomDetails(serializers.Serializer[Any]):
    code = serializers.CharField()
    game = serializers.CharField()
    name = serializers.CharField()
    has_password = serializers.BooleanField()
    seats = serializers.IntegerField()
    options = serializers.DictField(child=serializers.CharField())
    hands = serializers.IntegerField(allow_null=True)
    turn_seconds = serializers.IntegerField(allow_null=True)
    minutes = serializers.IntegerField(allow_null=True)
    match = serializers.BooleanField()
    wait_seconds = serializers.IntegerField()
    spectators = serializers.BooleanField()
    counter = serializers.BooleanField()
    hints = serializers.BooleanField()
    chat = serializers.BooleanField()
    host = serializers.IntegerField()
    played = serializers.IntegerField()
    players = RoomOccupant(many=True)


class Rooms(APIView):
    @extend_schema(parameters=[KeepSeat], request=RoomChoice, responses={201: RoomSeat})
    def post(self, request: Request) -> Response:
        """Open a private room, and sit in it as its host."""
        choice = validated(RoomChoice, request)
        keep_seat_if_asked(request)
        room = rooms.create(user=signed_in(request), listed=catalogue.listing(choice.pop("game")), **choice)
        return Response(_seat(room), status=201)


class OneRoom(APIView):
    @extend_schema(responses=RoomDetails)
    def get(self, request: Request, code: str) -> Response:
        """See a room's settings and players before sitting."""
        room = _find(request, code)
        table = rooms.look(user_id=request.user.pk, room=room)
        details = vars(table.terms) | {
            "code": room.code,
            "has_password": bool(room.password),
            "host": table.room.host,
            "played": table.room.played,
            "players": [seat.player for seat in table.seats if seat.player],
        }
        return Response(RoomDetails(details).data)


class Joining(APIView):
    @extend_schema(parameters=[KeepSeat], request=RoomPassword, responses=RoomSeat)
    def post(self, request: Request, code: str) -> Response:
        """Take a seat in a room. Joining twice is harmless."""
        password, room = validated(RoomPassword, request)["password"], _find(request, code)
        keep_seat_if_asked(request, going_to=room.table_id)
        rooms.join(user=signed_in(request), room=room, password=password, address=client_address(request))
        return Response(_seat(room))


class Watching(APIView):
    @extend_schema(request=RoomPassword, responses=RoomSeat)
    def post(self, request: Request, code: str) -> Response:
        """Ask to watch a room through its table's socket."""
        password, room = validated(RoomPassword, request)["password"], _find(request, code)
        rooms.watch(user=signed_in(request), room=room, password=password, address=client_address(request))
        return Response(_seat(room))


def _find(request: Request, code: str) -> Room:
    return rooms.find(code=code, address=client_address(request), user_id=request.user.pk)


def _seat(room: Room) -> Json:
    return {"code": room.code, "table": str(room.table_id)}


urlpatterns = [
    path("rooms/", Rooms.as_view()),
    path("rooms/<str:code>/", OneRoom.as_view()),
    path("rooms/<str:code>/join/", Joining.as_view()),
    path("rooms/<str:code>/watch/", Watching.as_view()),
]
