"""What stands between Daphne and Django."""

import asyncio
import json
from unittest.mock import Mock

import pytest
from channels.testing import HttpCommunicator, WebsocketCommunicator
from twisted.web.http import Request

from accounts import services, sockets
from bowang.asgi import application
from bowang.core.db.database import in_thread
from bowang.core.realtime.node import Node
from bowang.server import request_turns
from bowang.server.daphne import body_limit

HAND = '{"concealed": "1z", "note": "中"}'


async def judge(body=None, path="/judge/mahjong_waits/", **headers):
    headers = {"host": "hall", "content_type": "application/json"} | headers
    body = body or HAND.encode()
    pairs = [(name.replace("_", "-").encode(), value.encode()) for name, value in headers.items()]
    request = HttpCommunicator(
        application, "POST", path, body, [*pairs, (b"content-length", b"%d" % len(body))]
    )
    reply = await request.get_response(30)
    await request.wait(30)
    return reply["status"], json.loads(reply["body"])


@pytest.mark.parametrize("header", ["content_type", "accept"])
@pytest.mark.parametrize(
    "parameters",
    [
        "charset*=bogus''x",
        "charset*=undefined''x",
        "charset*=a%00b''x",
        "charset*=utf-8''%00",
        "charset*=x; charset*0=y",
        "charset=punycode",
        "CHARSET=bz2",
        "charset=rot13",
        "a=b;" * 200,
    ],
)
async def test_an_unreadable_media_type_is_refused(header, parameters):
    status, reply = await judge(**{header: f"application/json; {parameters}"})
    assert (status, reply["error"]["code"]) == (400, "bad_request")


@pytest.mark.parametrize("charset", ["UTF-8", "gbk", "big5", "utf-16"])
async def test_a_real_charset_is_read(charset, database):
    reply = await judge(
        HAND.encode(charset), content_type=f"application/json;charset={charset}", accept="*/*"
    )
    assert reply == (200, {"waits": ["1z"]})


async def test_a_long_address_or_a_body_of_many_values_is_refused(database):
    assert (await judge(path="/?q=" + "a" * 5000))[0] == 414
    assert (await judge(json.dumps({"concealed": [[0] * 30] * 30}).encode()))[0] == 413


async def test_an_unreadable_part_of_a_form_is_refused(database):
    form = b"--b\r\nContent-Disposition: form-data; name*=a; name*0=b\r\n\r\nx\r\n--b--\r\n"
    headers = {b"host": b"hall", b"content-type": b"multipart/form-data; boundary=b"}
    headers |= {b"cookie": b"csrftoken=" + b"a" * 32, b"content-length": b"%d" % len(form)}
    request = HttpCommunicator(application, "POST", "/account/sign-in/", form, list(headers.items()))
    assert (await request.get_response(30))["status"] == 400
    await request.wait(30)


def test_no_form_is_parsed_on_the_event_loop():
    request = body_limit.bounded(Request)(Mock(_path=b"/"))
    request.requestHeaders.addRawHeader(b"Content-Type", b"application/x-www-form-urlencoded")
    request.gotLength(3)
    request.handleContentChunk(b"a=1")
    request.requestReceived(b"POST", b"/", b"HTTP/1.1")
    assert (request.args, request.content.read()) == ({}, b"a=1")


class Desk:
    """An application that answers when it is told to."""

    def __init__(self):
        self.begun, self.refused, self.done = [], [], asyncio.Event()
        self.front = request_turns.TakingTurns(self)

    async def __call__(self, scope, receive, send):
        self.begun.append(scope["client"][0] + scope["path"])
        await self.done.wait()

    async def ask(self, address, *paths, value=b"", header=b"cookie"):
        async def send(message):
            self.refused.append(message.get("status"))

        scopes = [{"client": (address, 1), "path": path, "headers": [(header, value)]} for path in paths]
        tasks = [asyncio.create_task(self.front(scope, None, send)) for scope in scopes]
        for _step in range(30):
            await asyncio.sleep(0)
        return tasks


@pytest.fixture
def desk(monkeypatch):
    monkeypatch.setattr(request_turns, "TURN_SECONDS", 600)
    monkeypatch.setattr(request_turns, "NODE_TURN_SECONDS", 0)
    return Desk()


async def test_a_burst_waits_its_turn_and_keeps_nobody_else_waiting(desk):
    tasks = await desk.ask("192.0.2.1", *["/judge/"] * 50)
    tasks += await desk.ask("192.0.2.1", "/")
    assert desk.begun == ["192.0.2.1/judge/"] * 2 + ["192.0.2.1/"]
    tasks += await desk.ask("192.0.2.1", *(f"/{number}" for number in range(50)))
    tasks += await desk.ask("192.0.2.2", "/")
    assert (len(desk.begun), desk.begun[-1]) == (request_turns.ADDRESS_AT_ONCE + 1, "192.0.2.2/")
    desk.done.set()
    await asyncio.gather(*tasks)
    assert (len(desk.begun), desk.refused) == (102, [])


async def test_a_club_that_is_signing_in_can_still_open_other_pages(desk):
    tasks = [
        task for member in range(50) for task in await desk.ask("192.0.2.1", "/in/", value=b"%d" % member)
    ]
    tasks += await desk.ask("192.0.2.1", "/")
    assert desk.begun == ["192.0.2.1/in/"] * 3 + ["192.0.2.1/"]
    desk.done.set()
    await asyncio.gather(*tasks)


async def test_a_line_has_an_end_and_whoever_leaves_it_frees_their_place(desk, monkeypatch):
    monkeypatch.setattr(request_turns, "MOST_ALIKE", 3)
    desk.front = request_turns.TakingTurns(desk)
    tasks = await desk.ask("192.0.2.1", *["/"] * 4)
    assert desk.refused[0] == 429
    for task in tasks:
        task.cancel()
    await asyncio.wait(tasks)
    desk.done.set()
    await asyncio.gather(*await desk.ask("192.0.2.1", *["/again"] * 3, *["/"] * 3))
    assert desk.begun[-6:].count("192.0.2.1/") == 3


async def test_a_request_that_waits_for_something_else_gives_up_its_place(desk, monkeypatch):
    monkeypatch.setattr(request_turns, "TURN_SECONDS", 0)
    tasks = await desk.ask("192.0.2.1", *["/review/"] * 3)
    assert len(desk.begun) == 3
    desk.done.set()
    await asyncio.gather(*tasks)


async def test_in_a_rush_newcomers_wait_for_those_who_are_further_on_but_not_for_ever(desk, monkeypatch):
    monkeypatch.setattr(request_turns, "NODE_TURN_SECONDS", 600)
    monkeypatch.setattr(request_turns, "NEWCOMER_YIELDS_SECONDS", 600)
    tasks = await desk.ask("192.0.2.1", "/1", "/2", "/3")
    tasks += await desk.ask("192.0.2.2", "/", header=b"accept", value=b"text/html")
    (leaver,) = await desk.ask("192.0.2.3", "/gone")
    tasks += await desk.ask("192.0.2.4", "/table")
    monkeypatch.setattr(request_turns, "NEWCOMER_YIELDS_SECONDS", 0)
    tasks += await desk.ask("192.0.2.5", "/", header=b"accept", value=b"text/html")
    tasks += await desk.ask("192.0.2.6", "/table")
    assert len(desk.begun) == request_turns.NODE_AT_ONCE
    leaver.cancel()
    desk.done.set()
    await asyncio.gather(*tasks)
    assert desk.begun[3:] == ["192.0.2.4/table", "192.0.2.5/", "192.0.2.6/table", "192.0.2.2/"]


async def test_a_player_has_only_so_many_sockets(guest, monkeypatch):
    monkeypatch.setattr(sockets, "MOST_SOCKETS", 1)
    token = await in_thread(lambda: services.issue_token(user=guest()))
    Node.current()._heartbeat.cancel()

    async def opened():
        socket = WebsocketCommunicator(
            application, "/ws/v1/me/", [(b"authorization", f"Bearer {token}".encode())]
        )
        await socket.connect(20)
        return socket, await socket.receive_output(20)

    (first, _inbox), (second, refusal) = await opened(), await opened()
    assert refusal["code"] == 4429
    await first.disconnect(timeout=20)
    await second.disconnect(timeout=20)
    third, inbox = await opened()
    assert json.loads(inbox["text"])["type"] == "inbox"
    await third.disconnect(timeout=20)
