"""ASGI middleware that answers for the collected files. `serve` puts it in front of the application."""

from pathlib import Path
from typing import Any
from wsgiref.headers import Headers

from django.conf import settings
from servestatic import ServeStaticASGI

from bowang.server.static_files import collecting

_SEND_PATH = "http.response.pathsend"
_ENCODINGS = (b"br", b"gzip", b"zstd")
_CONDITIONS = {b"range", b"if-none-match", b"if-modified-since"}

Message = dict[str, Any]


class StaticFiles:
    def __init__(self, application: Any) -> None:
        self._application = application
        prefix, folder = settings.STATIC_URL, collecting.folder()
        options: dict[str, Any] = {
            "immutable_file_test": rf"^{prefix}[0-9a-f]{{12}}/",
            "max_age": 0,
            "allow_all_origins": False,
            "add_headers_function": _forbid_sniffing,
        }
        # Earlier versions and names without a hash are seldom asked for, so they are looked up each time.
        others = ServeStaticASGI(application, folder.parent, prefix, autorefresh=True, **options)
        others.add_files(folder, prefix)
        self._files: Any = ServeStaticASGI(others, folder, f"{prefix}{folder.name}/", **options)
        self._replies: dict[tuple[str, bytes], list[Message]] = {}

    async def __call__(self, scope: Message, receive: Any, send: Any) -> None:
        if scope["type"] != "http" or not scope["path"].startswith(settings.STATIC_URL):
            await self._application(scope, receive, send)
            return
        asked = dict(scope["headers"])
        if scope["method"] != "GET" or scope["path"] not in self._files.files or _CONDITIONS & asked.keys():
            await self._serve(scope, receive, send)
            return
        # A first visit asks for thirty files. From memory, none of them gives up the interpreter.
        encodings = b", ".join(each for each in _ENCODINGS if each in asked.get(b"accept-encoding", b""))
        if (key := (scope["path"], encodings)) not in self._replies:
            reply: list[Message] = []

            async def note(message: Message) -> None:
                reply.append(message)

            await self._serve(scope | {"headers": [(b"accept-encoding", encodings)]}, receive, note)
            self._replies[key] = reply
        for message in self._replies[key]:
            await send(dict(message))

    async def _serve(self, scope: Message, receive: Any, send: Any) -> None:
        async def send_with_files(message: Message) -> None:
            """Daphne lacks this ASGI extension, and without it ServeStatic starts a thread for each reply."""
            if message["type"] == _SEND_PATH:
                message = {"type": "http.response.body", "body": Path(message["path"]).read_bytes()}
            await send(message)

        # Daphne takes the root path from a header, which could make any page pass for a file.
        scope = scope | {"root_path": "", "extensions": {_SEND_PATH: {}}}
        await self._files(scope, receive, send_with_files)


def _forbid_sniffing(headers: Headers, path: str, url: str) -> None:
    headers["X-Content-Type-Options"] = "nosniff"
