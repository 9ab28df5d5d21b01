"""The consumer, the live table and the node, in this process, where faults can be made to order."""

import asyncio
import threading

import pytest
from channels.testing import WebsocketCommunicator
from django.db import OperationalError

from accounts import services, sockets
from accounts.models import User
from bowang.asgi import application
from bowang.core.db.database import in_thread
from bowang.core.realtime import push, throttle
from bowang.core.realtime.node import Node
from bowang.core.realtime.outbox import LONGEST_QUEUE, Outbox
from games.tables.engine import machine
from games.tables.engine.changes import Autoplay
from games.tables.live.live_tables import LiveTables
from games.tables.live.payloads import ServerFrame
from games.tables.storage import log, store, writer
from tests.support import payloads
from wallet import ledger
from wallet.models import Cause

BID = {"type": "bid", "bid": 2}


@pytest.fixture
def tables(drive, with_auction):
    """Two tables in mid-hand, where both seats are prompted."""
    made = [drive(game="auction").deal() for _ in range(2)]
    for table in made:
        table.tokens = [services.issue_token(user=user) for user in table.users]
        for seat in (0, 1):
            table.connect(seat, False)
    return made


@pytest.fixture
async def connect(tables):
    opened = []

    async def open_socket(seat=0, table=tables[0], **headers):
        headers = {"authorization": f"Bearer {table.tokens[seat]}"} | headers
        pairs = [(name.replace("_", "-").encode(), value.encode()) for name, value in headers.items()]
        opened.append(WebsocketCommunicator(application, f"/ws/v1/tables/{table.id}/", pairs))
        assert (await opened[-1].connect(10))[0]
        opened[-1].first = await opened[-1].receive_json_from(10)
        return opened[-1]

    yield open_socket
    for socket in opened:
        await socket.disconnect(timeout=10)
    Node.current()._heartbeat.cancel()


async def ask(socket, **frame):
    await socket.send_json_to(frame)
    answer = await socket.receive_json_from(10)
    payloads.check(answer, ServerFrame)
    return answer


async def bid(socket):
    return await ask(socket, type="act", prompt=socket.first["prompt"]["id"], action=BID)


async def test_an_action_is_acknowledged_and_again_when_repeated_but_done_once(connect, tables):
    socket = await connect()
    ack = {"type": "ack", "prompt": socket.first["prompt"]["id"]}
    assert await bid(socket) == ack
    state = await socket.receive_json_from(10)
    assert (state["seq"], state["prompt"], state["view"]["bid"]) == (socket.first["seq"] + 1, None, 2)
    assert await bid(socket) == ack
    assert (await ask(socket, type="act", prompt=ack["prompt"], action={"type": "bid", "bid": 3}))[
        "code"
    ] == "stale_prompt"
    assert await ask(socket, type="ping") == {"type": "pong", "seq": state["seq"]}


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("", "malformed"),
        ("[]", "malformed"),
        ("[" * 4000, "malformed"),
        ('{"type": "dance"}', "malformed"),
        ('{"type": []}', "malformed"),
        ('{"type": "act"}', "malformed"),
        ('{"type": "act", "prompt": true, "action": {"type": "bid", "bid": 1}}', "malformed"),
        ('{"type": "act", "prompt": 99, "action": {"type": "bid", "bid": 1}}', "stale_prompt"),
        ('{"type": "act", "prompt": 1, "action": {"type": "bid", "bid": 9}}', "illegal_action"),
        ('{"type": "act", "prompt": 1, "action": "\\ud800"}', "illegal_action"),
        ('{"type": "ready", "entropy": "xyz"}', "malformed"),
        ('{"type": "ready"}', "hand_in_progress"),
        ('{"type": "ping", "pad": "%s"}' % ("x" * 4096), "too_large"),
    ],
    ids=lambda value: value[:50],
)
async def test_a_bad_frame_gets_an_error_and_changes_nothing(connect, text, code):
    socket = await connect()
    await socket.send_input({"type": "websocket.receive", "text": text})
    error = await socket.receive_json_from(10)
    assert (error["type"], error["code"], bool(error["message"])) == ("error", code, True)
    assert (await ask(socket, type="ping"))["seq"] == socket.first["seq"]


async def test_errors_are_in_the_players_language(connect):
    socket = await connect(accept_language="zh-TW")
    assert (await ask(socket, type="ready"))["message"] == "這一局已經開始了。"


async def test_a_flood_is_throttled_but_a_prompts_first_answer_never_is(connect):
    socket = await connect()
    replies = [await ask(socket, type="ping") for _ in range(throttle.BURST + 1)]
    assert [reply.get("code") for reply in replies[-2:]] == [None, "rate_limited"]
    assert (await bid(socket))["type"] == "ack"


async def test_two_tabs_share_one_seat_and_it_is_away_only_when_both_close(connect):
    first, second, opponent = await connect(), await connect(), await connect(1)
    for tab in (first, second):
        await tab.receive_json_from(10)
    await bid(first)
    assert await first.receive_json_from(10) == await second.receive_json_from(10)
    await first.disconnect(timeout=10)
    assert (await ask(opponent, type="ping"))["seq"] == opponent.first["seq"]
    await second.disconnect(timeout=10)
    assert (await opponent.receive_json_from(10))["seats"][0]["away"]


async def test_a_lobby_tab_does_not_hold_a_seat_whose_socket_is_cut(connect, tables):
    seated, opponent = await connect(), await connect(1)
    bearer = (b"authorization", f"Bearer {tables[0].tokens[0]}".encode())
    lobby = WebsocketCommunicator(application, "/ws/v1/me/", [bearer])
    assert (await lobby.connect(10))[0]
    await seated.disconnect(1006, timeout=10)
    assert (await opponent.receive_json_from(10))["seats"][0]["away"]
    await lobby.disconnect(timeout=10)


async def test_nobody_is_told_of_a_move_that_was_not_saved(connect, monkeypatch):
    socket = await connect()

    def fail(steps):
        raise OperationalError("disk full")

    with monkeypatch.context() as patch:
        patch.setattr(log, "write", fail)
        assert (await bid(socket))["code"] == "busy"
    assert (await ask(socket, type="ping"))["seq"] == socket.first["seq"]
    assert (await bid(socket))["type"] == "ack"


async def test_a_commit_whose_outcome_was_lost_is_found_and_not_repeated(connect, tables, monkeypatch):
    socket = await connect()
    write = writer._write
    monkeypatch.setattr(writer, "_write", lambda *batch: [OperationalError("gone") for _ in write(*batch)])
    await socket.send_json_to({"type": "act", "prompt": 1, "action": BID})
    replies = {(await socket.receive_json_from(10))["type"] for _ in range(2)}
    monkeypatch.setattr(writer, "_write", write)
    assert replies == {"ack", "state"}
    assert (await in_thread(store.load, tables[0].id)).answers == ((0, 1, BID),)


async def test_one_tables_conflict_does_not_fail_the_others_in_its_batch(tables):
    states = [await in_thread(store.load, table.id) for table in tables]
    batch = writer.Writer("node")
    commits = [
        machine.apply_all(state, [Autoplay(0, True)], 0) for state in (states[0], states[0], states[1])
    ]
    outcomes = await asyncio.gather(*map(batch.append, commits), return_exceptions=True)
    assert [type(outcome) for outcome in outcomes] == [type(None), store.Conflict, type(None)]


async def test_the_heartbeat_brings_a_change_whose_message_was_lost(connect, tables, monkeypatch):
    socket = await connect()
    monkeypatch.setattr(push, "publish_all", lambda *message: None)
    await in_thread(tables[0].send, 1, type="autoplay", on=True)
    await Node.current().beat()
    assert (await socket.receive_json_from(10))["seats"][1]["autoplay"]


async def test_a_blocked_read_at_one_table_holds_up_no_other(connect, tables, monkeypatch):
    socket = await connect(table=tables[1])
    blocked, release, rows_after = threading.Event(), threading.Event(), store.rows_after

    def slow(table_id, position):
        if table_id == tables[0].id:
            blocked.set()
            release.wait(30)
        return rows_after(table_id, position)

    monkeypatch.setattr(store, "rows_after", slow)
    stuck = asyncio.create_task(connect())
    await asyncio.to_thread(blocked.wait, 10)
    assert (await bid(socket))["type"] == "ack"
    assert not stuck.done()
    release.set()
    await stuck


async def test_a_ban_whose_message_was_lost_still_closes_the_socket(connect, tables):
    socket = await connect()
    await in_thread(User.objects.filter(pk=tables[0].users[0].pk).update, is_active=False)
    for _ in range(sockets.BEATS_A_ROUND):
        await Node.current().beat()
    assert (await socket.receive_output(10))["code"] == sockets.Close.SIGNED_OUT


async def test_a_leaver_is_told_why_and_let_go(connect):
    socket = await connect()
    last = await ask(socket, type="leave")
    assert (last["seat"], last["view"]["card"]) == (None, None)
    assert last["events"][-1] == {"type": "unseated", "reason": "left"}
    assert (await socket.receive_output(10))["code"] == sockets.Close.UNSEATED


async def test_a_node_forgets_a_table_once_its_sockets_have_gone(connect):
    socket = await connect()
    await socket.disconnect(timeout=10)
    live_tables = LiveTables.current()
    assert (live_tables._tables, live_tables.node.switchboard._listeners) == ({}, {})


async def test_a_client_that_stalls_through_150_updates_ends_on_the_current_state():
    outbox, reading, received = Outbox(), asyncio.Event(), []

    async def send(frame):
        await reading.wait()
        received.append(frame["seq"])

    delivery = asyncio.create_task(outbox.deliver(send))
    for seq in range(150):
        outbox.put({"type": "state", "seq": seq})
        await asyncio.sleep(0)
        assert len(outbox._frames) <= LONGEST_QUEUE
    reading.set()
    outbox.close(1000)
    await delivery
    assert received[-1] == 149


@pytest.fixture
def short_of_a_buy_in(drive):
    table = drive(game="holdem", tier=1)
    user = table.users[0]
    table.tokens = [services.issue_token(user=user)]
    ledger.post(
        key="loss", cause=Cause.HAND, legs=[ledger.Leg(user.pk, -3388), ledger.Leg(ledger.MINT, 3388)]
    )
    return table


async def test_a_buy_in_above_the_balance_is_refused(short_of_a_buy_in, connect):
    socket = await connect(table=short_of_a_buy_in)
    await socket.send_json_to({"type": "ready", "buy_in": 10_000})
    refusal = await socket.receive_json_from(10)
    assert (refusal["code"], refusal["message"]) == (
        "not_enough_beans",
        "You have only 6,612 beans to bring.",
    )
    await socket.send_json_to({"type": "ready", "buy_in": 6612})
    assert (await socket.receive_json_from(10))["seats"][0]["ready"]
