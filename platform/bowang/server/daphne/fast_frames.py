"""A fast path for small WebSocket frames that bypasses Autobahn's parser. `serving` installs it.

Daphne's general path costs more for each frame than a table does for a move.
"""

import asyncio
import struct
from collections.abc import Sequence
from typing import Any, ClassVar

from daphne.ws_protocol import WebSocketFactory
from twisted.internet import asyncioreactor

from bowang.server.daphne import compression
from bowang.server.daphne.back_pressure import BoundedSocket

_WHOLE_TEXT = 0x81
_WHOLE_COMPRESSED_TEXT = 0xC1
_MASKED = 0x80
_LONGEST_SHORT = 125


class FastSocket(BoundedSocket):
    _to_flush: ClassVar[list["FastSocket"]] = []
    _unsent = b""
    _history = b""
    # Autobahn sets this as the handshake ends, and a client may leave before it does.
    websocket_extensions_in_use: Sequence[object] = ()
    perMessageCompressionAccept = staticmethod(compression.accept)

    def dataReceived(self, data: bytes) -> None:
        """One short text message, alone and whole, is what a player's tap looks like."""
        size = len(data) - 6
        if (
            0 < size <= _LONGEST_SHORT
            and data[1] == _MASKED | size
            and self.state == self.STATE_OPEN
            and (
                data[0] == _WHOLE_TEXT
                or (data[0] == _WHOLE_COMPRESSED_TEXT and self.websocket_extensions_in_use)
            )
            and not (self.data or self.current_frame or self.inside_message or self.autoPingTimeoutCall)
        ):
            mask = (data[2:6] * 32)[:size]
            payload = (int.from_bytes(data[6:]) ^ int.from_bytes(mask)).to_bytes(size)
            text = payload if data[0] == _WHOLE_TEXT else compression.expand_short(payload)
            if text is not None and text.isascii():
                self.onMessage(text, False)
                return
        super().dataReceived(data)

    def write_text(self, payload: bytes) -> None:
        """What one turn of the event loop has for a socket leaves in one packet."""
        if not self._unsent:
            if not self._to_flush:
                asyncio.get_running_loop().call_soon(self._flush_all)
            self._to_flush.append(self)
        kind = _WHOLE_TEXT
        if self.websocket_extensions_in_use and len(payload) >= compression.SMALLEST_COMPRESSED:
            kind = _WHOLE_COMPRESSED_TEXT
            payload, self._history = compression.compress(payload, self._history)
        self._unsent += _header(kind, len(payload)) + payload

    def sendMessage(self, payload: bytes, isBinary: bool = False) -> None:
        """Autobahn's own compressor would put text into the client's dictionary that `_history` lacks."""
        super().sendMessage(payload, isBinary, doNotCompress=True)

    @classmethod
    def _flush_all(cls) -> None:
        sockets = cls._to_flush.copy()
        cls._to_flush.clear()
        for each in sockets:
            each._flush()

    def _flush(self) -> None:
        data, self._unsent = self._unsent, b""
        transport = self.transport
        if self.state != self.STATE_OPEN or not transport.connected:
            return
        # Straight to the kernel, unless Twisted has something that must go first.
        if not transport._tempDataLen and transport.offset == len(transport.dataBuffer):
            sent = transport.writeSomeData(data)
            if isinstance(sent, int):
                data = data[sent:]
        if data:
            transport.write(data)


def _header(kind: int, size: int) -> bytes:
    if size <= _LONGEST_SHORT:
        return struct.pack("!BB", kind, size)
    return struct.pack("!BBH", kind, 126, size) if size < 2**16 else struct.pack("!BBQ", kind, 127, size)


def install() -> None:
    """Daphne has no setting for the class of its sockets, nor Twisted for its log's context."""
    factory: Any = WebSocketFactory
    factory.protocol = FastSocket
    reactor: Any = asyncioreactor
    reactor.callWithLogger = lambda _logger, function, *arguments: function(*arguments)
