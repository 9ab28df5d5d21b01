"""Choose the event loop that Daphne will run on. `serving` calls this before it imports Daphne's server."""

import asyncio
import select
import selectors
import sys
from itertools import islice

_AT_ONCE = 500
_GLANCE_SECONDS = 0.005


class ManySockets(selectors.SelectSelector):
    """Twisted needs `select` on Windows, where Python's raises beyond 512 sockets. This asks in batches."""

    def select(self, timeout: float | None = None) -> list[tuple[selectors.SelectorKey, int]]:
        if len(self.get_map()) <= _AT_ONCE:
            return super().select(timeout)
        keys, ready = iter(self.get_map().values()), []
        first = list(islice(keys, _AT_ONCE))
        while batch := list(islice(keys, _AT_ONCE)):
            ready += _ready(batch, 0)
        # The first batch has the socket by which other threads wake the loop.
        wait = _GLANCE_SECONDS if timeout is None else min(timeout, _GLANCE_SECONDS)
        return ready + _ready(first, 0 if ready else wait)


def _ready(keys: list[selectors.SelectorKey], seconds: float) -> list[tuple[selectors.SelectorKey, int]]:
    by_socket = {key.fd: key for key in keys}
    reading = [key.fd for key in keys if key.events & selectors.EVENT_READ]
    writing = [key.fd for key in keys if key.events & selectors.EVENT_WRITE]
    # Windows reports a connection that could not be made as an exception.
    readable, writable, failed = select.select(reading, writing, writing, max(seconds, 0))
    events = dict.fromkeys(readable, selectors.EVENT_READ)
    for each in writable + failed:
        events[each] = events.get(each, 0) | selectors.EVENT_WRITE
    return [(by_socket[each], happened) for each, happened in events.items()]


class _WindowsPolicy(asyncio.DefaultEventLoopPolicy):
    def new_event_loop(self) -> asyncio.AbstractEventLoop:
        return asyncio.SelectorEventLoop(ManySockets())


def choose() -> None:
    if sys.platform == "win32":
        # Importing it sets a policy, which must not come after ours.
        import daphne  # noqa: F401

        asyncio.set_event_loop_policy(_WindowsPolicy())
    else:
        import uvloop

        asyncio.set_event_loop_policy(uvloop.EventLoopPolicy())
