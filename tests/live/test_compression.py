"""A client that offers permessage-deflate reads the same frames from far fewer bytes."""

import json
import random
import zlib

import pytest
from websockets.exceptions import ConnectionClosed
from websockets.extensions.permessage_deflate import ClientPerMessageDeflateFactory
from websockets.sync.client import connect

from bowang.server.daphne import compression


def own_socket(hall, **options):
    return connect(
        f"ws://127.0.0.1:{hall.port}/ws/v1/me/", additional_headers=hall.guest().headers, **options
    )


def answer(socket, text):
    socket.send(text)
    while (kind := json.loads(socket.recv(20))["type"]) not in ("pong", "error"):
        pass
    return kind


def test_one_lasting_decompressor_reads_frames_of_any_size():
    rng, history, unpacker = random.Random(1), b"", zlib.decompressobj(-13)
    text, sent, plain = bytearray(rng.randbytes(20_000).hex().encode()), 0, 0
    for size in [2500] * 100 + [rng.randrange(1, 20_000) for _frame in range(100)]:
        text[rng.randrange(size)] = rng.randrange(48, 58)
        packed, history = compression.compress(bytes(text[:size]), history)
        assert unpacker.decompress(packed + b"\0\0\xff\xff") == text[:size]
        if size == 2500:
            sent, plain = sent + len(packed), plain + size
    assert sent * 20 < plain


@pytest.mark.parametrize(
    ("offer", "is_accepted"),
    [({}, True), ({"server_no_context_takeover": True}, False), ({"server_max_window_bits": 10}, False)],
)
def test_an_offer_is_accepted_only_if_it_allows_a_dictionary(hall, offer, is_accepted):
    with own_socket(hall, compression=None, extensions=[ClientPerMessageDeflateFactory(**offer)]) as socket:
        assert bool(socket.protocol.extensions) == is_accepted
        for padding in ("", "", " " * 2000, ',"x":"牌"'):
            assert answer(socket, '{"type":"ping"' + padding + "}") == "pong"
        assert answer(socket, " " * 5000) == "error"


def test_a_small_frame_that_expands_past_the_limit_ends_the_connection(hall):
    with own_socket(hall) as socket, pytest.raises(ConnectionClosed):
        answer(socket, " " * 10_000_000)
