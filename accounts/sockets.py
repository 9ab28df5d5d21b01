"""What every WebSocket shares: who it belongs to, for how long, and its way out."""

import asyncio
import json
from contextlib import suppress
from enum import IntEnum
from typing import Any

from channels.consumer import get_handler_name
from channels.exceptions import StopConsumer
from channels.generic.websocket import AsyncWebsocketConsumer
from django.db import Error as DatabaseError
from django.utils import translation

from accounts import credentials
from accounts.attendance import Attendance
from accounts.models import User
from bowang.core import push
from bowang.core.database import in_thread
from bowang.core.node import Node
from bowang.core.outbox import Outbox
from bowang.core.throttle import Throttle

RECHECK_SECONDS = 15


class Close(IntEnum):
    UNSEATED = 4000
    SIGNED_OUT = 4401
    FLOODING = 4429


class PlayerSocket(AsyncWebsocketConsumer):
    """On its own, it refuses everybody."""

    # No layer channel for each socket: the node has one, and fans out.
    channel_layer_alias = "none"

    def __init__(self) -> None:
        super().__init__()
        self.user_id = 0
        self.outbox = Outbox()
        self.throttle = Throttle()
        self._recheck = asyncio.Event()
        self._open = False
        self._tasks: list[asyncio.Task[None]] = []

    async def admit(self, user: User) -> bool:
        return False

    async def answer(self, text: str | None) -> None:
        """Handle a client's frame, in its language."""

    async def release(self) -> None:
        """Undo `admit`, however far it got."""

    def hear(self, message: push.Message) -> None:
        """A message to this socket's user."""
        if message["kind"] == "recheck":
            self._recheck.set()

    def tell(self, frame: push.Message) -> None:
        self.outbox.put(frame)

    async def __call__(self, *args: Any, **kwargs: Any) -> None:
        try:
            await super().__call__(*args, **kwargs)
        finally:
            for task in self._tasks:
                task.cancel()
            if self.user_id:
                Attendance.current().leave(self)
                await self.release()
                await Node.current().switchboard.unsubscribe(push.user_topic(self.user_id), self.hear)

    async def dispatch(self, message: Any) -> None:
        """Channels' own hops to its one sync thread for every message, where a slow query stalls all."""
        await getattr(self, get_handler_name(message))(message)

    async def websocket_disconnect(self, message: Any) -> None:
        raise StopConsumer

    async def connect(self) -> None:
        headers = {name.decode("latin-1"): value.decode("latin-1") for name, value in self.scope["headers"]}
        self._request = credentials.handshake_request(headers)
        self.language = translation.get_language_from_request(self._request)
        if user := await in_thread(credentials.identify, self._request):
            self.user_id = user.pk
            await Node.current().switchboard.subscribe(push.user_topic(user.pk), self.hear)
            self._open = await self.admit(user)
        if not self._open:
            await self.close()
            return
        Attendance.current().arrive(self.user_id, self)
        await self.accept()
        self._tasks = [asyncio.create_task(self._deliver()), asyncio.create_task(self._watch_credentials())]

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        if not self._open or self.throttle.flooded:
            return
        with translation.override(self.language):
            await self.answer(text_data)
        if self.throttle.flooded:
            self.outbox.close(Close.FLOODING)

    async def _deliver(self) -> None:
        async def send(frame: push.Message) -> None:
            await self.send(json.dumps(frame, ensure_ascii=False, separators=(",", ":")))

        await self.close(int(await self.outbox.deliver(send)))

    async def _watch_credentials(self) -> None:
        """At once when told to, and regularly in case that message was lost."""
        while self._open:
            with suppress(TimeoutError):
                async with asyncio.timeout(RECHECK_SECONDS):
                    await self._recheck.wait()
            self._recheck.clear()
            with suppress(DatabaseError):
                self._open = await in_thread(credentials.identify, self._request) is not None
        self.outbox.close(Close.SIGNED_OUT)
