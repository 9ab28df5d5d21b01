"""The fast path for small WebSocket frames must read and write exactly what Daphne's own path does."""

import asyncio
import json
import socket
from unittest import mock

import pytest
from websockets.client import ClientProtocol
from websockets.frames import Frame, Opcode
from websockets.uri import parse_uri

from bowang.server.daphne.fast_frames import FastSocket

PING = b'{"type": "ping"}'


def packed(payload, opcode=Opcode.TEXT, fin=True):
    return Frame(opcode, payload, fin).serialize(mask=True)


@pytest.fixture
def talk(hall):
    """Sends raw packets on a player's own socket, and returns the first frames of the answer."""
    client = ClientProtocol(parse_uri(f"ws://127.0.0.1:{hall.port}/ws/v1/me/"))
    request = client.connect()
    request.headers.update(hall.guest().headers)
    client.send_request(request)
    with socket.create_connection(("127.0.0.1", hall.port), timeout=20) as line:
        line.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        line.sendall(b"".join(client.data_to_send()))

        def read(count, wanted):
            found = []
            while len(found) < count:
                client.receive_data(line.recv(65536))
                frames = [each for each in client.events_received() if isinstance(each, Frame)]
                kinds = [
                    json.loads(each.data)["type"] if each.opcode is Opcode.TEXT else "close"
                    for each in frames
                ]
                found += [kind for kind in kinds if kind in wanted]
            return found

        def exchange(packets, count):
            for packet in packets:
                line.sendall(packet)
            return read(count, ("pong", "error", "close"))

        read(1, ("inbox",))
        yield exchange


@pytest.mark.parametrize(
    ("packets", "answers"),
    [
        ([packed(PING)], ["pong"]),
        ([packed(PING.ljust(125)), packed(PING.ljust(126))], ["pong", "pong"]),
        ([packed(PING) * 3], ["pong"] * 3),
        ([bytes([each]) for each in packed(PING)], ["pong"]),
        ([packed(PING[:5], fin=False), packed(PING[5:], Opcode.CONT)], ["pong"]),
        ([packed('{"type": "ping", "x": "牌"}'.encode())], ["pong"]),
        ([packed(PING, Opcode.BINARY)], ["error"]),
    ],
    ids=["whole", "longest", "three at once", "byte by byte", "fragments", "chinese", "binary"],
)
def test_a_message_is_read_however_it_is_cut(talk, packets, answers):
    assert talk(packets, len(answers)) == answers


async def test_a_frame_for_a_client_that_left_during_the_handshake_is_dropped():
    gone = FastSocket()
    gone.state, gone.transport = gone.STATE_CLOSED, mock.Mock()
    gone.write_text(PING)
    await asyncio.sleep(0)
    assert gone.transport.mock_calls == []
    assert not gone._unsent
