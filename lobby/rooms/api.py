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
from lobby.rooms.models import Room
from lobby.seats.keep_seat import KeepSeat, keep_seat_if_asked


class RoomChoice(serializers.Serializer[Any]):
    game = serializers.CharField(max_length=64)
    seats = serializers.IntegerField(default=None, allow_null=True, help_text="By default, the fewest.")
    options = serializers.DictField(child=serializers.CharField(max_length=64), default=dict)
    name = serializers.CharField(default="", allow_blank=True)
    password = serializers.CharField(default="", allow_blank=True)
    hands = serializers.IntegerField(default=None, allow_null=True, help_text="Null for no limit.")
    turn_seconds = serializers.IntegerField(
        default=None, allow_null=True, help_text="The least that a turn lasts. Null for the game's own time."
    )
    spectators = serializers.BooleanField(default=True)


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
    spectators = serializers.BooleanField()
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
