"""WebSocket compression (RFC 7692) that keeps a few kilobytes for each socket, not a whole compressor.

A state differs little from the one before it. So each frame gets a new compressor whose dictionary is the
text sent just before, which the client's own decompressor still holds.
"""

import zlib
from collections.abc import Sequence

from autobahn.websocket.compress_deflate import PerMessageDeflateOffer, PerMessageDeflateOfferAccept

LARGEST_MESSAGE = 128 * 1024
SMALLEST_COMPRESSED = 320
"""Acknowledgements and chat stay apart from the cards, so a frame's size says nothing of what matches."""

_WINDOW_BITS = 13
_LONGEST_HISTORY = 6000
_LEVEL, _MEMORY_LEVEL = 3, 4
_FLUSH_MARK = b"\0\0\xff\xff"


def accept(offers: Sequence[object]) -> PerMessageDeflateOfferAccept | None:
    """The first offer that allows a dictionary. The client must use none, so that we keep nothing of its."""
    for offer in offers:
        if (
            isinstance(offer, PerMessageDeflateOffer)
            and not offer.request_no_context_takeover
            and not 0 < offer.request_max_window_bits < _WINDOW_BITS
        ):
            return PerMessageDeflateOfferAccept(  # type: ignore[no-untyped-call]
                offer, request_no_context_takeover=True, max_message_size=LARGEST_MESSAGE
            )
    return None


def compress(text: bytes, history: bytes) -> tuple[bytes, bytes]:
    """The frame's payload, and the history for the next."""
    packer = zlib.compressobj(_LEVEL, zlib.DEFLATED, -_WINDOW_BITS, _MEMORY_LEVEL, zdict=history)
    packed = packer.compress(text) + packer.flush(zlib.Z_SYNC_FLUSH)
    return packed.removesuffix(_FLUSH_MARK), (history + text)[-min(3 * len(text), _LONGEST_HISTORY) :]


def expand_short(payload: bytes) -> bytes | None:
    """None if it is damaged or not short, which Autobahn then finds out for itself."""
    unpacker = zlib.decompressobj(-zlib.MAX_WBITS)
    try:
        text = unpacker.decompress(payload + _FLUSH_MARK, 1024)
    except zlib.error:
        return None
    return text if len(text) < 1024 else None
