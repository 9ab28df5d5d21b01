from typing import Any

from django.urls import path
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.sessions import signed_in
from bowang.core.addresses import client_address
from lobby import rooms, watching


class WatchedRoom(serializers.Serializer[Any]):
    code = serializers.CharField()
    table = serializers.UUIDField(source="table_id")


class WatchRoom(APIView):
    @extend_schema(request=None, responses=WatchedRoom)
    def post(self, request: Request, code: str) -> Response:
        """Ask to watch a room through its table's socket."""
        room = rooms.find(code=code, address=client_address(request))
        watching.watch_room(user=signed_in(request), room=room)
        return Response(WatchedRoom(room).data)


urlpatterns = [path("rooms/<str:code>/watch/", WatchRoom.as_view())]
