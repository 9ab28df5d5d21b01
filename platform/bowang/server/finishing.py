"""ASGI middleware that lets a POST finish after its client has gone. `asgi` wraps Django in it.

Django would cancel the request half-way: the view's work done, but neither its session nor its receipt saved.
A browser hangs up like that on the first click of every double click.
"""

import asyncio
from typing import Any


class FinishingPosts:
    def __init__(self, application: Any) -> None:
        self.application = application

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        if scope["method"] != "POST":
            await self.application(scope, receive, send)
            return
        has_body, is_answered = False, asyncio.Event()

        async def receive_once_answered() -> Any:
            nonlocal has_body
            if has_body:
                await is_answered.wait()
            message = await receive()
            has_body = not message.get("more_body")
            return message

        async def send_and_note(message: Any) -> None:
            is_answered.set()
            await send(message)

        await self.application(scope, receive_once_answered, send_and_note)
