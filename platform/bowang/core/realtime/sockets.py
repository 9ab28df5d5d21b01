"""The base class of the WebSocket consumers, which keeps the cost of each frame low."""

import asyncio
from collections.abc import Callable
from enum import IntEnum
from typing import Any, Generic, TypeVar

import orjson
from channels.generic.websocket import AsyncWebsocketConsumer

from bowang.core.realtime.outbox import Frame, Outbox

Sent = TypeVar("Sent", bound=Frame)
"""The frames that one kind of socket sends."""

WRITE_TEXT = "bowang.write_text"
"""An ASGI extension of the hall's own server. Under any other, frames wait in the outbox for `send`."""


class Close(IntEnum):
    UNSEATED = 4000
    SIGNED_OUT = 4401
    FLOODING = 4429
    BUSY = 4503


class Socket(AsyncWebsocketConsumer, Generic[Sent]):
    """It has no layer channel: the node has one, and fans out."""

    def __init__(self) -> None:
        super().__init__()
        self.scope: Any = None
        self.base_send: Any = None
        self.outbox = Outbox()
        self._write: Callable[[bytes], None] | None = None
        self._delivery: asyncio.Task[None] | None = None

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        """Channels' own makes a task for each message, and hops to one thread that a slow query stalls."""
        self.scope, self.base_send = scope, send
        try:
            while (message := await receive())["type"] != "websocket.disconnect":
                if message["type"] == "websocket.receive":
                    await self.receive(message.get("text"), message.get("bytes"))
                else:
                    await self.connect()
        finally:
            if self._delivery:
                self._delivery.cancel()
            await self.release()

    async def accept(self, *args: Any, **kwargs: Any) -> None:
        await super().accept(*args, **kwargs)
        self._delivery = asyncio.create_task(self._deliver())
        if self.outbox.is_open and (extension := self.scope.get("extensions", {}).get(WRITE_TEXT)):
            self._write = extension["call"]
            for frame in self.outbox.take():
                extension["call"](_encoded(frame))

    async def release(self) -> None:
        """Undo `connect`, however far it got."""

    def tell(self, frame: Sent) -> None:
        if self._write and self.outbox.is_open:
            self._write(_encoded(frame))
        else:
            self.outbox.put(frame)

    async def _deliver(self) -> None:
        await self.close(int(await self.outbox.deliver(self._send)))

    def _send(self, frame: Frame) -> Any:
        text = _encoded(frame).decode()
        return self.base_send({"type": "websocket.send", "text": text})


def _encoded(frame: Frame) -> bytes:
    """Allowing numbers as keys is slower, and few frames have any."""
    try:
        return orjson.dumps(frame)
    except orjson.JSONEncodeError:
        return orjson.dumps(frame, option=orjson.OPT_NON_STR_KEYS)
