"""Downloads that may be too long to build in memory."""

import asyncio
import json
import tempfile
from collections.abc import AsyncIterator, Iterable, Iterator, Mapping
from typing import IO

from django.core.serializers.json import DjangoJSONEncoder
from django.http import StreamingHttpResponse
from django.utils.http import content_disposition_header

_CHUNK = 256 * 1024


def json_file(data: Mapping[str, object], *, name: str) -> StreamingHttpResponse:
    pieces = (piece.encode(errors="backslashreplace") for piece in _pieces(data))
    return spooled(pieces, name=name, media_type="application/json")


def spooled(pieces: Iterable[bytes], *, name: str, media_type: str) -> StreamingHttpResponse:
    """Written to disk first, so that a slow download holds no database connection and none fails half-way."""
    file = tempfile.TemporaryFile()  # noqa: SIM115 - closed when it has been sent
    file.writelines(pieces)
    headers = {
        "Cache-Control": "no-store",
        "Content-Disposition": content_disposition_header(True, name),
        # Django would gzip each chunk on its own, and browsers stop reading after the first.
        "Content-Encoding": "identity",
        "Content-Length": str(file.tell()),
    }
    return StreamingHttpResponse(_chunks(file), content_type=media_type, headers=headers)


def _pieces(value: object) -> Iterator[str]:
    """An iterator, at the top or within mappings, becomes an array with one item to a line."""
    if isinstance(value, Mapping):
        yield "{"
        for index, (key, inner) in enumerate(value.items()):
            yield f"{',' if index else ''}\n{_encode(str(key))}: "
            yield from _pieces(inner)
        yield "\n}"
    elif isinstance(value, Iterator):
        yield "["
        for index, item in enumerate(value):
            yield f"{',' if index else ''}\n{_encode(item)}"
        yield "\n]"
    else:
        yield _encode(value)


def _encode(value: object) -> str:
    return json.dumps(value, cls=DjangoJSONEncoder, ensure_ascii=False)


async def _chunks(file: IO[bytes]) -> AsyncIterator[bytes]:
    """Under ASGI, Django reads a synchronous iterator into memory whole."""
    with file:
        file.seek(0)
        while chunk := await asyncio.to_thread(file.read, _CHUNK):
            yield chunk
