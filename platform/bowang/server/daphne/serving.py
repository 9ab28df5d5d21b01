"""Run an ASGI application on Daphne, with this package's changes. `bowang serve` calls this."""

import asyncio
import errno
import gc
import socket
import sys
from collections.abc import Callable
from contextlib import AbstractAsyncContextManager, nullcontext

from django.core.exceptions import ImproperlyConfigured

from bowang.server.daphne import body_limit, event_loop

# Twisted's own 50 is fewer than a club that arrives together.
_WAITING_TO_CONNECT = 1024


def claim_port(host: str, port: int) -> int:
    """Find out now, rather than after migrating, whether the port is free. Port 0 picks a free one."""
    try:
        family = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)[0][0]
        with socket.create_server((host, port), family=family) as probe:
            return int(probe.getsockname()[1])
    except UnicodeError:
        raise ImproperlyConfigured(f"{host!r} is not a host name.") from None
    except OSError as error:
        # Windows also denies access to a port that a program holds alone, or that Hyper-V has reserved.
        if error.errno == errno.EADDRINUSE or (sys.platform == "win32" and error.errno == errno.WSAEACCES):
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
    event_loop.choose()
    # Importing Daphne installs its reactor, which no other command wants.
    from daphne import http_protocol
    from daphne.endpoints import build_endpoint_description_strings
    from daphne.server import twisted_loop

    # Daphne has no setting for the class of its requests.
    http_protocol.WebRequest = body_limit.bounded(http_protocol.WebRequest)

    from bowang.server.daphne import compression, fast_frames
    from bowang.server.daphne.server import HallServer

    fast_frames.install()

    (address,) = build_endpoint_description_strings(host=host, port=port)
    server = HallServer(
        application,
        stopping or nullcontext(),
        endpoints=[f"{address}:backlog={_WAITING_TO_CONNECT}"],
        # A client that has gone without a word misses a ping and is dropped.
        ping_interval=10,
        ping_timeout=20,
        # Daphne's 5 s would drop people who are only waiting behind a crowd.
        websocket_handshake_timeout=20,
        # Frames over the protocol's 4 KB get an error; only far larger ones cost the connection.
        websocket_max_message_size=compression.LARGEST_MESSAGE,
        websocket_max_frame_size=compression.LARGEST_MESSAGE,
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


async def _finish_tasks() -> None:
    """Daphne leaves tasks pending, which can crash the interpreter at exit."""
    pending = asyncio.all_tasks() - {asyncio.current_task()}
    for task in pending:
        task.cancel()
    if pending:
        await asyncio.wait(pending, timeout=5)
