"""The WebSocket routes."""

from typing import Any

from django.urls import path, re_path

from accounts.sockets import PlayerSocket
from bowang.server.address_check import CheckSocket
from games.tables.live.consumer import TableSocket
from lobby.clubs.consumer import ClubSocket
from lobby.hall.user_consumer import UserSocket

_table: Any = TableSocket.as_asgi()
_own: Any = UserSocket.as_asgi()
_club: Any = ClubSocket.as_asgi()
_check: Any = CheckSocket.as_asgi()
_refuse: Any = PlayerSocket.as_asgi()

urlpatterns: list[Any] = [
    path("ws/v1/tables/<uuid:table_id>/", _table),
    path("ws/v1/me/", _own),
    path("ws/v1/clubs/<int:club>/", _club),
    path("ws/address-check/", _check),
    re_path("", _refuse),
]
