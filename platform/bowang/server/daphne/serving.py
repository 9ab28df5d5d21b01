"""Running the ASGI application on Daphne."""

import asyncio
import errno
import gc
import socket
import sys
from collections.abc import Callable
from contextlib import AbstractAsyncContextManager, nullcontext, suppress
from typing import Any

import uvloop
from django.core.exceptions import ImproperlyConfigured

from bowang.core.realtime.sockets import WRITE_TEXT
from bowang.server.daphne import body_limit

SERVICE_RESTART = 1012
_CHECKED_AT_A_STRETCH = 50
# Twisted's own 50 is fewer than a club that arrives together.
_WAITING_TO_CONNECT = 1024
_PATIENCE_SECONDS = 8
"""How long a stopping node waits for its sockets' work, and then again for its requests."""


def claim_port(host: str, port: int) -> int:
    """Find out now, rather than after migrating, whether the port is free. Port 0 picks a free one."""
    try:
        family = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)[0][0]
        with socket.create_server((host, port), family=family) as probe:
            return int(probe.getsockname()[1])
    except UnicodeError:
        raise ImproperlyConfigured(f"{host!r} is not a host name.") from None
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise ImproperlyConfigured(f"port {port} is in use. Choose another with --port.") from None
        raise ImproperlyConfigured(f"cannot listen on {host}:{port} ({error.strerror}).") from None


def run(
    application: object,
    host: str,
    port: int,
    on_ready: Callable[[], None],
    stopping: AbstractAsyncContextManager[None] | None = None,
) -> None:
    """Serve until SIGINT or SIGTERM. The sockets are then closed inside `stopping`."""
    asyncio.set_event_loop_policy(uvloop.EventLoopPolicy())
    # Importing Daphne installs its reactor, which no other command wants.
    from daphne import http_protocol
    from daphne.endpoints import build_endpoint_description_strings
    from daphne.server import Server, twisted_loop
    from twisted.internet.defer import Deferred

    # Daphne has no setting for the class of its requests.
    http_protocol.WebRequest = body_limit.bounded(http_protocol.WebRequest)

    from bowang.server.daphne import fast_frames

    fast_frames.install()

    ending: set[Any] = set()

    class Hall(Server):  # type: ignore[misc]
        def listen_success(self, listener: Any) -> None:
            self.listener = listener

        def create_application(self, protocol: Any, scope: dict[str, Any]) -> Any:
            if isinstance(protocol, fast_frames.QuickSocket):
                scope["extensions"] = {WRITE_TEXT: {"call": protocol.write_text}}
            queue = super().create_application(protocol, scope)
            if task := self.connections.get(protocol, {}).get("application_instance"):
                task.add_done_callback(lambda _task: ending.add(protocol))
            return queue

        def protocol_disconnected(self, protocol: Any) -> None:
            super().protocol_disconnected(protocol)
            ending.add(protocol)

        def application_checker(self) -> None:
            """Daphne's own looks at every connection each second. It is shown only those that are ending."""
            everybody = self.connections
            ending.intersection_update([each for each in ending if each in everybody])
            self.connections: dict[Any, Any] = {each: everybody.pop(each) for each in ending}
            try:
                super().application_checker()
            finally:
                everybody.update(self.connections)
                self.connections = everybody

        def timeout_checker(self) -> None:
            """Daphne's own goes through every connection in one stretch, in which no table moves."""
            self.checking = twisted_loop.create_task(_check_timeouts(self))

        def kill_all_applications(self) -> Deferred[None]:
            """Shutdown waits for this. Cancelling is left to `_finish_tasks`, which awaits them all."""
            self.listener.stopListening()
            return Deferred.fromFuture(twisted_loop.create_task(_drain(self, stopping or nullcontext())))

    (address,) = build_endpoint_description_strings(host=host, port=port)
    server = Hall(
        application,
        endpoints=[f"{address}:backlog={_WAITING_TO_CONNECT}"],
        # A client that has gone without a word misses a ping and is dropped.
        ping_interval=10,
        ping_timeout=20,
        # Frames over the protocol's 4 KB get an error; only far larger ones cost the connection.
        websocket_max_message_size=128 * 1024,
        websocket_max_frame_size=128 * 1024,
        ready_callable=lambda: twisted_loop.call_soon(on_ready),
    )
    # Start-up objects live for ever; keeping the collector off them shortens its pauses.
    gc.freeze()
    gc.set_threshold(100_000, 20, 100)
    # The event loop gives up the interpreter at every send, and waits this long to have it back.
    sys.setswitchinterval(0.0005)
    server.run()
    if server.abort_start:
        raise ImproperlyConfigured(f"cannot listen on {host}:{port}.")
    twisted_loop.run_until_complete(_finish_tasks())


async def _check_timeouts(server: Any) -> None:
    while True:
        for count, each in enumerate(list(server.connections)):
            if not count % _CHECKED_AT_A_STRETCH:
                await asyncio.sleep(0.005)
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


async def _finish_tasks() -> None:
    """Daphne leaves tasks pending, which can crash the interpreter at exit."""
    pending = asyncio.all_tasks() - {asyncio.current_task()}
    for task in pending:
        task.cancel()
    if pending:
        await asyncio.wait(pending, timeout=5)
