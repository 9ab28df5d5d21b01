"""What players are told, and what happens to their clocks, while the database is out of reach."""

import pytest
from channels.testing import WebsocketCommunicator
from django.db import OperationalError
from django.db.backends.utils import CursorWrapper

from bowang.asgi import application
from bowang.core.db.database import in_thread
from bowang.core.models import Lease
from bowang.core.realtime import leases
from bowang.core.realtime.node import Node


@pytest.fixture
def cut_off(database):
    def refuse(*arguments):
        raise OperationalError("the server closed the connection")

    with pytest.MonkeyPatch.context() as patch:
        yield lambda: patch.setattr(CursorWrapper, "execute", refuse)


@pytest.mark.parametrize("path", ["/", "/wallet/", "/admin/", "/api/v1/wallet/", "/api/v1/games/"])
def test_pages_and_the_api_say_busy(client, guest, cut_off, path):
    client.force_login(guest())
    client.raise_request_exception = False
    cut_off()
    reply = client.get(path)
    assert reply.status_code == 503
    assert "try again in a moment" in reply.text
    assert not path.startswith("/api/") or reply.json()["error"]["code"] == "busy"


async def test_a_socket_is_told_to_come_back(cut_off):
    cut_off()
    socket = WebsocketCommunicator(application, "/ws/v1/me/", [(b"authorization", b"Bearer " + b"a" * 64)])
    assert (await socket.connect(10))[0]
    assert await socket.receive_output(10) == {"type": "websocket.close", "code": 4503}
    await socket.disconnect(timeout=10)


async def test_a_node_that_missed_a_beat_says_so(database, clock, monkeypatch):
    node = Node.current()
    node._heartbeat.cancel()
    for allowed, resumed in [(3600, 0), (-1, clock.ms)]:
        monkeypatch.setattr(leases, "MISSED_BEAT_SECONDS", allowed)
        await node.renew()
        assert (await in_thread(Lease.objects.get)).resumed == resumed


@pytest.mark.parametrize("connected", [True, False])
@pytest.mark.parametrize("node_is_back_first", [True, False])
def test_an_outage_that_ends_as_a_turn_does_gives_the_turn_back_once(
    drive, clock, connected, node_is_back_first
):
    table = drive().deal()
    seat = table.until_prompt()
    prompt = table.frame(seat)["prompt"]
    table.connect(seat, connected)
    table.wait(prompt["ms_left"] / 1000 - 4)
    clock.advance(4)
    if node_is_back_first:
        leases.note_interruption("node")
        leases.renew("node")
    table.tend()
    assert table.frame(seat)["prompt"] == prompt | {"ms_left": 15_000}
    table.wait(15)
    assert table.table.seats[seat].expiries == 1
