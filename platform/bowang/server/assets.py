"""Remembering WhiteNoise's replies. A table page has fifty files, and Django takes milliseconds over each."""

from collections.abc import Awaitable, Callable
from typing import Any, NamedTuple

from django.conf import settings

Message = dict[str, Any]
Send = Callable[[Message], Awaitable[None]]


class _Reply(NamedTuple):
    headers: dict[bytes, bytes]
    body: bytes


class RememberingAssets:
    """Only files that exist are kept, and they do not change while the hall runs."""

    def __init__(self, application: Any) -> None:
        self._application = application
        self._replies: dict[tuple[str, str, bool], _Reply] = {}

    async def __call__(self, scope: Message, receive: Any, send: Send) -> None:
        asked = dict(scope["headers"])
        if scope["method"] != "GET" or not scope["path"].startswith(settings.STATIC_URL) or b"range" in asked:
            await self._application(scope, receive, send)
            return
        takes_gzip = b"gzip" in asked.get(b"accept-encoding", b"")
        key = (scope.get("scheme", ""), scope["path"], takes_gzip)
        if key not in self._replies:
            plain = {name: value for name, value in asked.items() if not name.startswith(b"if-")}
            plain[b"accept-encoding"] = b"gzip" if takes_gzip else b"identity"
            # Daphne takes the root path from a header, which could make any page pass for a file.
            said = await self._ask(scope | {"headers": list(plain.items()), "root_path": ""}, receive)
            if not said or said[0]["status"] != 200 or said[-1].get("more_body", "status" in said[-1]):
                for message in said:
                    await send(message)
                return
            body = b"".join(message.get("body", b"") for message in said)
            headers = {name.lower(): value for name, value in said[0]["headers"]}
            self._replies[key] = _Reply(headers | {b"content-length": b"%d" % len(body)}, body)
        headers, body = self._replies[key]
        is_fresh = asked.get(b"if-none-match") == headers[b"etag"]
        status = 304 if is_fresh else 200
        await send({"type": "http.response.start", "status": status, "headers": list(headers.items())})
        await send({"type": "http.response.body", "body": b"" if is_fresh else body})

    async def _ask(self, scope: Message, receive: Any) -> list[Message]:
        """It is cut short if the client goes."""
        said: list[Message] = []

        async def note(message: Message) -> None:
            said.append(message)

        await self._application(scope, receive, note)
        return said
