"""The WebSocket routes."""

from typing import Any

from django.urls import path, re_path

from accounts.sockets import PlayerSocket
from games.tables.consumer import TableSocket

_table: Any = TableSocket.as_asgi()
_refuse: Any = PlayerSocket.as_asgi()

urlpatterns: list[Any] = [
    path("ws/v1/tables/<uuid:table_id>/", _table),
    re_path("", _refuse),
]
