"""Daphne's server, with cheaper periodic checks and a graceful stop. Only `serving` imports it."""

import asyncio
from contextlib import AbstractAsyncContextManager, suppress
from typing import Any

from daphne.server import Server, twisted_loop
from twisted.internet.defer import Deferred

from bowang.core.realtime.sockets import WRITE_TEXT
from bowang.server.daphne import fast_frames

SERVICE_RESTART = 1012
_CHECKED_AT_A_STRETCH = 10
"""Sockets that opened together are due a ping together, and a ping costs about as much as a move."""
_PATIENCE_SECONDS = 8
"""How long a stopping node waits for its sockets' work, and then again for its requests."""


class HallServer(Server):  # type: ignore[misc]
    def __init__(
        self, application: object, stopping: AbstractAsyncContextManager[None], **options: Any
    ) -> None:
        super().__init__(application, **options)
        self._stopping = stopping
        self._ending: set[Any] = set()

    def listen_success(self, listener: Any) -> None:
        self.listener = listener

    def create_application(self, protocol: Any, scope: dict[str, Any]) -> Any:
        if isinstance(protocol, fast_frames.FastSocket):
            scope["extensions"] = {WRITE_TEXT: {"call": protocol.write_text}}
        queue = super().create_application(protocol, scope)
        if task := self.connections.get(protocol, {}).get("application_instance"):
            task.add_done_callback(lambda _task: self._ending.add(protocol))
        return queue

    def protocol_disconnected(self, protocol: Any) -> None:
        super().protocol_disconnected(protocol)
        self._ending.add(protocol)

    def application_checker(self) -> None:
        """Daphne's own looks at every connection each second. It is shown only those that are ending."""
        everybody = self.connections
        self._ending.intersection_update([each for each in self._ending if each in everybody])
        self.connections: dict[Any, Any] = {each: everybody.pop(each) for each in self._ending}
        try:
            super().application_checker()
        finally:
            everybody.update(self.connections)
            self.connections = everybody

    def timeout_checker(self) -> None:
        """Daphne's own goes through every connection in one stretch, in which no table moves."""
        self.checking = twisted_loop.create_task(_check_timeouts(self))

    def kill_all_applications(self) -> Deferred[None]:
        """Shutdown waits for this. Cancelling is left to `serving`, which awaits them all."""
        self.listener.stopListening()
        return Deferred.fromFuture(twisted_loop.create_task(_drain(self, self._stopping)))


async def _check_timeouts(server: Any) -> None:
    while True:
        for count, each in enumerate(list(server.connections)):
            if not count % _CHECKED_AT_A_STRETCH:
                await asyncio.sleep(0.003)
            if each in server.connections:
                with suppress(Exception):  # It has closed under us.
                    each.check_timeouts()
        await asyncio.sleep(2)


async def _drain(server: Any, stopping: AbstractAsyncContextManager[None]) -> None:
    async with stopping:
        sockets = [
            each for each in server.connections if getattr(each, "application_type", "") == "websocket"
        ]
        for each in sockets:
            # Its consumer finishes with the frames that it has been sent, and is sent no more.
            each.muted = True
            each.application_queue.put_nowait({"type": "websocket.disconnect", "code": SERVICE_RESTART})
        await _wait_for(server, sockets)
        for each in sockets:
            if each.state == each.STATE_OPEN:
                # `sendClose` refuses the codes that the standard keeps for servers.
                each.sendCloseFrame(code=SERVICE_RESTART)
    await _wait_for(server, list(server.connections))
    # What has been written is still in Twisted's buffers.
    await asyncio.sleep(0.2)


async def _wait_for(server: Any, connections: list[Any]) -> None:
    tasks = {server.connections[each].get("application_instance") for each in connections} - {None}
    if tasks:
        await asyncio.wait(tasks, timeout=_PATIENCE_SECONDS)
