"""Refuse an oversized request as it arrives. Daphne spools a whole body before Django sees it."""

import asyncio
import json
from typing import Any

# deploy/nginx.conf has the same limits. Django applies smaller ones to most routes.
MOST_BYTES = 1024 * 1024
BILL_UPLOAD = b"/admin/wallet/mismatch/upload/"
MOST_BILL_BYTES = 33 * 1024 * 1024
# Closing on a client that is still sending would reset the connection before it read the refusal.
_LINGER_SECONDS = 5

_ERROR = json.dumps({"error": {"code": "too_large", "message": "That request is too large."}})
_REFUSAL = (
    "HTTP/1.1 413 Content Too Large\r\nConnection: close\r\nContent-Type: application/json\r\n"
    f"Content-Length: {len(_ERROR)}\r\n\r\n{_ERROR}"
).encode()


def bounded(request_class: Any) -> Any:
    """Takes Daphne's request class, which cannot be imported until the event loop is chosen."""

    class BoundedRequest(request_class):  # type: ignore[misc]
        _is_refused = False

        def gotLength(self, length: int | None) -> None:
            super().gotLength(length)
            is_bill = self.channel._path.partition(b"?")[0] == BILL_UPLOAD
            self._room = MOST_BILL_BYTES if is_bill else MOST_BYTES
            if length and length > self._room:
                self._refuse()

        def handleContentChunk(self, data: bytes) -> None:
            """A chunked body does not say its length."""
            if self._is_refused:
                return
            self._room -= len(data)
            if self._room < 0:
                self._refuse()
            else:
                super().handleContentChunk(data)

        def requestReceived(self, command: bytes, path: bytes, version: bytes) -> None:
            # Twisted would parse each form on the event loop, for nobody: Django parses it again.
            self._parsePOSTFormSubmission = False
            if self._is_refused:
                self.channel.loseConnection()
            else:
                super().requestReceived(command, path, version)

        def _refuse(self) -> None:
            self._is_refused = True
            self.requestHeaders.removeHeader(b"Expect")
            self.channel.transport.write(_REFUSAL)
            asyncio.get_running_loop().call_later(_LINGER_SECONDS, self.channel.transport.loseConnection)

    return BoundedRequest
