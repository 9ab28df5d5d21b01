"""A player's WebSocket. The frames are in docs/protocol.md."""

import asyncio
import json
from contextlib import suppress
from enum import IntEnum
from typing import Any
from uuid import UUID

from channels.consumer import get_handler_name
from channels.exceptions import StopConsumer
from channels.generic.websocket import AsyncWebsocketConsumer
from django.db import Error as DatabaseError
from django.urls import path, re_path
from django.utils import translation
from django.utils.translation import gettext as _

from accounts import credentials
from bowang.core import push
from bowang.core.database import in_thread
from bowang.core.errors import Refusal
from games.rules.contract import Illegal, Json
from games.tables import access, requests
from games.tables.host import Host
from games.tables.node import Node
from games.tables.outbox import Outbox
from games.tables.throttle import Throttle

RECHECK_SECONDS = 15


class Close(IntEnum):
    UNSEATED = 4000
    SIGNED_OUT = 4401
    FLOODING = 4429


class TableConsumer(AsyncWebsocketConsumer):
    # No layer channel for each socket: the node has one, and fans out.
    channel_layer_alias = "none"

    def __init__(self) -> None:
        super().__init__()
        self.user_id = 0
        self._host: Host | None = None
        self._outbox = Outbox()
        self._throttle = Throttle()
        self._recheck = asyncio.Event()
        self._signed_in = True
        self._tasks: list[asyncio.Task[None]] = []

    async def __call__(self, *args: Any, **kwargs: Any) -> None:
        try:
            await super().__call__(*args, **kwargs)
        finally:
            await self._clean_up()

    async def dispatch(self, message: Any) -> None:
        """Channels' own hops to its one sync thread for every message, where a slow query stalls all."""
        await getattr(self, get_handler_name(message))(message)

    async def websocket_disconnect(self, message: Any) -> None:
        raise StopConsumer

    async def connect(self) -> None:
        headers = {name.decode("latin-1"): value.decode("latin-1") for name, value in self.scope["headers"]}
        self._request = credentials.handshake_request(headers)
        table_id: UUID | None = self.scope["url_route"]["kwargs"].get("table_id")
        user = await in_thread(credentials.identify, self._request)
        table = await in_thread(access.table_for, user, table_id) if user and table_id else None
        if not user or not table:
            await self.close()
            return
        self.user_id = user.pk
        node = Node.current()
        self._host = node.reserve(table)
        await node.switchboard.subscribe(push.user_topic(self.user_id), self._hear)
        await node.join(self._host, self)
        await self.accept()
        self._tasks = [asyncio.create_task(self._deliver()), asyncio.create_task(self._watch_credentials())]

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        if not self._host or not self._signed_in or self._throttle.flooded:
            return
        frame: Json = {}
        with translation.override(translation.get_language_from_request(self._request)):
            try:
                try:
                    frame = requests.parse(text_data)
                finally:
                    self._spend(self._host, frame)
                await self._answer(self._host, frame)
            except (Refusal, Illegal) as refusal:
                message = _(refusal.message) if isinstance(refusal, Illegal) else refusal.message
                error: Json = {"type": "error", "code": refusal.code, "message": message}
                prompt = requests.prompt_id(frame)
                self.tell(error if prompt is None else error | {"prompt": prompt})
        if self._throttle.flooded:
            self._outbox.close(Close.FLOODING)

    def tell(self, frame: Json) -> None:
        self._outbox.put(frame)

    def dismiss(self, last_frame: Json) -> None:
        self._outbox.put(last_frame)
        self._outbox.close(Close.UNSEATED)

    def _spend(self, host: Host, frame: Json) -> None:
        table, prompt = host.table, requests.prompt_id(frame)
        seat = table.seat_of(self.user_id)
        asked = table.hand.asked.get(seat) if table.hand and seat is not None else None
        if not self._throttle.allows(open_prompt=prompt if asked and asked.id == prompt else None):
            raise Refusal("rate_limited", _("Too many tries. Please wait a while."))

    async def _answer(self, host: Host, frame: Json) -> None:
        if frame.get("type") == "ping":
            self.tell({"type": "pong", "seq": host.viewers.get(self, 0)})
            return

        def acknowledge() -> None:
            if frame["type"] == "act":
                self.tell({"type": "ack", "prompt": frame["prompt"]})

        await host.change(lambda table: requests.judge(table, self.user_id, frame), acknowledge)

    async def _deliver(self) -> None:
        async def send(frame: Json) -> None:
            await self.send(json.dumps(frame, ensure_ascii=False, separators=(",", ":")))

        await self.close(int(await self._outbox.deliver(send)))

    def _hear(self, message: push.Message) -> None:
        if message["kind"] == "recheck":
            self._recheck.set()

    async def _watch_credentials(self) -> None:
        """At once when told to, and regularly in case that message was lost."""
        while self._signed_in:
            with suppress(TimeoutError):
                async with asyncio.timeout(RECHECK_SECONDS):
                    await self._recheck.wait()
            self._recheck.clear()
            with suppress(DatabaseError):
                self._signed_in = await in_thread(credentials.identify, self._request) is not None
        self._outbox.close(Close.SIGNED_OUT)

    async def _clean_up(self) -> None:
        for task in self._tasks:
            task.cancel()
        if self._host:
            node = Node.current()
            await node.leave(self._host, self)
            await node.switchboard.unsubscribe(push.user_topic(self.user_id), self._hear)


_application: Any = TableConsumer.as_asgi()
websocket_urlpatterns: list[Any] = [
    path("ws/v1/tables/<uuid:table_id>/", _application),
    # Any other path is refused like a table that is not one's own.
    re_path("", _application),
]
