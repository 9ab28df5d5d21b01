from django.urls import path
from rest_framework import serializers
from rest_framework.decorators import api_view
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.sessions import signed_in
from bowang.core.addresses import client_address
from bowang.core.api import validated
from games.rules.contract import Json
from lobby import catalogue, rooms
from lobby.api.play import GameChoice
from lobby.models import Room


class RoomChoice(GameChoice):
    seats = serializers.IntegerField(default=None, allow_null=True)
    options = serializers.DictField(child=serializers.CharField(max_length=64), default=dict)


@api_view(["POST"])
def create_room(request: Request) -> Response:
    choice = validated(RoomChoice, request)
    room = rooms.create(user=signed_in(request), listed=catalogue.listing(choice.pop("game")), **choice)
    return Response(_room(room), status=201)


@api_view(["POST"])
def join_room(request: Request, code: str) -> Response:
    room = rooms.find(code=code, address=client_address(request))
    rooms.join(user=signed_in(request), room=room)
    return Response(_room(room))


def _room(room: Room) -> Json:
    return {"code": room.code, "table": str(room.table_id)}


urlpatterns = [
    path("rooms/", create_room),
    path("rooms/<code>/join/", join_room),
]
