"""Clients that never read, or never stop sending, on real sockets."""

import socket
import sqlite3
from contextlib import closing, suppress

import pytest
from websockets.client import ClientProtocol
from websockets.exceptions import ConnectionClosed
from websockets.uri import parse_uri

from tests.support.hall import deal, eventually, play

DROPPED = "does not read"


def never_reading(client):
    """Another socket of this client's. Small segments keep the kernel from buffering megabytes for it."""
    protocol = ClientProtocol(parse_uri(f"ws://127.0.0.1:{client.hall.port}/ws/v1/tables/{client.table}/"))
    request = protocol.connect()
    request.headers.update(client.headers)
    raw = socket.socket()
    raw.settimeout(30)
    raw.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
    raw.setsockopt(socket.IPPROTO_TCP, socket.TCP_MAXSEG, 536)
    raw.connect(("127.0.0.1", client.hall.port))
    raw.sendall(request.serialize())
    assert raw.recv(12) == b"HTTP/1.1 101"
    return raw


def assert_closed(raw):
    def read_on():
        while raw.recv(65536):
            pass

    with closing(raw), pytest.raises(ConnectionResetError):
        read_on()


def assert_plays(pair):
    deal(*pair)
    assert play(*pair, moves=2) == 2


def test_a_client_that_never_reads_is_dropped_and_its_table_goes_on(hall):
    player, dropped = hall.guest(), hall.output.count(DROPPED)
    player.sit(player.api("POST", "practice/", game="mahjong2")["table"])
    raw = never_reading(player)
    for _hand in range(30):
        # Any frame puts off the hall's ping, so that missing one is not what ends this socket.
        raw.sendall(b"\x81\x8f" + bytes(4) + b'{"type":"ping"}')
        deal(player)
        while not player.until(lambda state: state["prompt"] or state["result"])["result"]:
            player.answer()
        if hall.output.count(DROPPED) > dropped:
            break
    assert hall.output.count(DROPPED) == dropped + 1
    assert_closed(raw)
    deal(player)
    assert not player.state["seats"][player.state["seat"]]["away"]
    assert_plays(hall.matched_pair())


def test_the_answers_to_its_own_pings_count_too(hall):
    pair, dropped = hall.matched_pair(), hall.output.count(DROPPED)
    raw = never_reading(pair[0])
    masked_ping = b"\x89\xfd" + bytes(4 + 125)
    with suppress(ConnectionError):
        raw.sendall(masked_ping * 5000)
    eventually(lambda: hall.output.count(DROPPED) > dropped)
    raw.close()
    assert_plays(pair)


@pytest.mark.parametrize(("frames", "size"), [(300, 1), (8, 100_000)], ids=["many", "large"])
def test_frames_cannot_pile_up_behind_a_handler_that_waits(hall, frames, size):
    (flooder, _opponent), bystanders = hall.matched_pair(), hall.matched_pair()

    def flood():
        for _ in range(frames):
            flooder.send(type="ping", padding="x" * size)
        flooder.next("pong")

    with closing(sqlite3.connect(hall.home / "hall.sqlite3", timeout=30)) as database:
        # Its `ready` cannot commit, so the throttle never sees what follows.
        database.execute("BEGIN IMMEDIATE")
        flooder.send(type="ready")
        with pytest.raises(ConnectionClosed, match="4429"):
            flood()
        bystanders[0].send(type="ping")
        assert bystanders[0].next("pong")
    assert_plays(bystanders)
    assert flooder.sit().until(lambda state: state["seats"][state["seat"]]["ready"])
