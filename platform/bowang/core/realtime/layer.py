"""The channel layer of a hall that runs as one process.

Channels' own in-memory layer scans every channel on each send, and other threads cannot send through it.
"""

import asyncio
import threading
import uuid
from contextlib import suppress
from typing import Any

from channels.layers import BaseChannelLayer

Message = dict[str, Any]


class LocalChannelLayer(BaseChannelLayer):
    """A group lasts as long as its members, and a channel as long as somebody receives from it."""

    extensions = ["groups"]

    def __init__(self) -> None:
        super().__init__()
        self._lock = threading.Lock()
        self._channels: dict[str, tuple[asyncio.AbstractEventLoop, asyncio.Queue[Message]]] = {}
        self._groups: dict[str, set[str]] = {}

    async def new_channel(self) -> str:
        name = f"local.{uuid.uuid4().hex}"
        self._channels[name] = (asyncio.get_running_loop(), asyncio.Queue())
        return name

    async def receive(self, channel: str) -> Message:
        try:
            return await self._channels[channel][1].get()
        except asyncio.CancelledError:
            del self._channels[channel]
            raise

    async def send(self, channel: str, message: Message) -> None:
        if found := self._channels.get(channel):
            loop, queue = found
            with suppress(RuntimeError):  # The loop has closed.
                loop.call_soon_threadsafe(queue.put_nowait, message)

    async def group_add(self, group: str, channel: str) -> None:
        with self._lock:
            self._groups.setdefault(group, set()).add(channel)

    async def group_discard(self, group: str, channel: str) -> None:
        with self._lock:
            self._groups.get(group, set()).discard(channel)
            if not self._groups.get(group):
                self._groups.pop(group, None)

    async def group_send(self, group: str, message: Message) -> None:
        with self._lock:
            channels = list(self._groups.get(group, ()))
        for channel in channels:
            await self.send(channel, message)
