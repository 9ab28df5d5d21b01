"""Telling every node that something happened. Delivery is best effort: the database is the truth."""

import asyncio
import logging
import threading
from collections.abc import Callable, Coroutine, Sequence
from functools import cache
from typing import Any

from channels.layers import BaseChannelLayer, get_channel_layer
from django.conf import settings
from django.db import transaction

logger = logging.getLogger(__name__)

Message = dict[str, Any]
Listener = Callable[[Message], None]


def user_topic(user_id: int) -> str:
    return f"user.{user_id}"


def publish(topic: str, message: Message) -> None:
    """Goes out if and when the current transaction commits, and never makes the caller wait."""
    publish_all([(topic, message)])


def publish_all(messages: Sequence[tuple[str, Message]]) -> None:
    def send_all() -> None:
        asyncio.run_coroutine_threadsafe(_in_turn([_send(*each) for each in messages]), _sending_loop())

    transaction.on_commit(send_all)


async def _in_turn(sendings: list[Coroutine[Any, Any, None]]) -> None:
    for sending in sendings:
        await sending


def has_other_nodes() -> bool:
    return bool(settings.REDIS_URL)


def notify(user_id: int, frame: Message) -> None:
    """Send a frame to every page that this user has open."""
    publish(user_topic(user_id), {"kind": "notice", "frame": frame})


def nudge(user_id: int) -> None:
    """Something in this user's inbox has changed: their sockets read it again."""
    publish(user_topic(user_id), {"kind": "nudge"})


async def _send(topic: str, message: Message) -> None:
    try:
        await _layer().group_send(topic, {"type": "push", "topic": topic, **message})
    except Exception as error:
        logger.warning("A message to %s was lost: %r", topic, error)


@cache
def _sending_loop() -> asyncio.AbstractEventLoop:
    """Redis connections belong to a loop, so all threads send through one."""
    loop = asyncio.new_event_loop()
    threading.Thread(target=loop.run_forever, name="push", daemon=True).start()
    return loop


def _layer() -> BaseChannelLayer:
    layer = get_channel_layer()
    assert layer
    return layer


class Switchboard:
    """One layer channel for a whole process, fanned out to its listeners."""

    def __init__(self) -> None:
        self._listeners: dict[str, set[Listener]] = {}
        self._channel: str | None = None
        self._lock = asyncio.Lock()
        self._relay: asyncio.Task[None] | None = None

    async def subscribe(self, topic: str, listener: Listener) -> None:
        async with self._lock:
            self._listeners.setdefault(topic, set()).add(listener)
            try:
                if self._channel is None:
                    self._channel = await _layer().new_channel()
                    self._relay = asyncio.create_task(self._run(self._channel))
                await _layer().group_add(topic, self._channel)
            except Exception as error:
                logger.warning("Cannot listen to %s: %r", topic, error)

    async def unsubscribe(self, topic: str, listener: Listener) -> None:
        async with self._lock:
            listeners = self._listeners.get(topic, set())
            listeners.discard(listener)
            if not listeners and self._listeners.pop(topic, None) is not None and self._channel:
                try:
                    await _layer().group_discard(topic, self._channel)
                except Exception as error:
                    logger.warning("Cannot stop listening to %s: %r", topic, error)

    async def _run(self, channel: str) -> None:
        while True:
            message = await _layer().receive(channel)
            for listener in list(self._listeners.get(message["topic"], ())):
                listener(message)
