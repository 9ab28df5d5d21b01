"""Django's ASGI handler, made cheaper for a hall whose views are all synchronous. `bowang.asgi` uses it."""

from concurrent.futures import ThreadPoolExecutor
from typing import Any

from asgiref.sync import ThreadSensitiveContext, sync_to_async
from django.core.handlers.asgi import ASGIHandler
from django.db import connections
from django.http import HttpRequest, HttpResponseBase

from bowang.server import request_heads

SPARE_THREADS = 16


class Handler(ASGIHandler):
    """As in Django's own, a request has a thread to itself, and never waits for one.

    But it crosses to that thread once, not twice for each middleware, and the thread is then kept with its
    SQLite connection, which costs more to open than most pages do to draw.
    """

    request_class = request_heads.Request

    def __init__(self) -> None:
        self.load_middleware(is_async=False)
        self._spare: list[ThreadPoolExecutor] = []

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        thread = self._spare.pop() if self._spare else ThreadPoolExecutor(1, thread_name_prefix="request")
        is_idle = False
        try:
            async with ThreadSensitiveContext(executor=thread):
                await self.handle(scope, receive, send)
            is_idle = True
        finally:
            # After a cancellation, it may still be in its view.
            if is_idle and len(self._spare) < SPARE_THREADS:
                self._spare.append(thread)
            else:
                thread.submit(connections.close_all)
                thread.shutdown(wait=False)

    async def get_response_async(self, request: HttpRequest) -> HttpResponseBase:
        return await sync_to_async(self.get_response)(request)
