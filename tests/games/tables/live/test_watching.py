"""Spectators and chat, through real sockets in this process."""

import asyncio
import json
import random
from dataclasses import replace
from importlib import import_module
from uuid import UUID, uuid4

import pytest
from channels.testing import WebsocketCommunicator

from accounts import friends, services
from accounts.models import User
from bowang.asgi import application
from bowang.core import clock as hall_clock
from bowang.core.db.database import in_thread
from bowang.core.realtime.node import Node
from games.registry import GAMES
from games.tables import access, passes, seating, tasks
from games.tables.engine import frames
from games.tables.live import chat, live_table
from games.tables.live.live_tables import LiveTables
from games.tables.live.payloads import ServerFrame
from games.tables.models import Remark, WatchPass
from tests.support import payloads


def befriend(one, other):
    friends.befriend(user=one, other=other)
    friends.befriend(user=other, other=one)


@pytest.fixture
def table(drive, guest, with_auction):
    """A room in mid-hand with a seat to spare. Its first player has two friends."""
    made = drive(game="auction", kind="room", seats=3).deal()
    made.fan, made.other_fan, made.stranger = guest(), guest(), guest()
    for fan in (made.fan, made.other_fan):
        befriend(fan, made.users[0])
    return made


@pytest.fixture
async def connect(table):
    opened = []

    async def open_socket(user, at=table, language="en"):
        """None if it is refused."""
        token = await in_thread(services.issue_token, user=user)
        headers = [(b"authorization", f"Bearer {token}".encode()), (b"accept-language", language.encode())]
        socket = WebsocketCommunicator(application, f"/ws/v1/tables/{at.id}/", headers)
        opened.append(socket)
        if not (await socket.connect(10))[0]:
            return None
        socket.first = await socket.receive_json_from(10)
        return socket

    yield open_socket
    for socket in opened:
        if not socket.future.done():
            await socket.disconnect(timeout=10)
    Node.current()._heartbeat.cancel()


async def until(socket, condition):
    while not condition(frame := await socket.receive_json_from(10)):
        pass
    payloads.check(frame, ServerFrame)
    return frame


async def ask(socket, **frame):
    await socket.send_json_to(frame)
    return await hear(socket)


async def hear(socket):
    return await until(socket, lambda frame: frame["type"] != "state")


def reason_in(frame):
    return next((event["reason"] for event in frame["events"] if event["type"] == "unseated"), None)


async def dismissal(socket):
    reason = reason_in(await until(socket, reason_in))
    assert (await socket.receive_output(10))["code"] == 4000
    return reason


def test_who_may_watch(table):
    def may(user):
        return access.table_for(user, UUID(table.id), or_watching=True) is not None

    friends.befriend(user=table.stranger, other=table.users[0])
    befriend(table.stranger, table.fan)
    assert (may(table.fan), may(table.stranger)) == (True, False)
    assert access.table_for(table.fan, UUID(table.id)) is None
    assert access.table_for(table.fan, uuid4(), or_watching=True) is None

    passes.grant(user=table.stranger, table_id=table.id)
    assert may(table.stranger)
    private = replace(table.table, terms=replace(table.table.terms, spectators=False))
    assert access.may_watch(private, {table.fan.pk, table.stranger.pk}) == set()

    for user in (table.fan, table.stranger):
        friends.block(user=table.users[1], other=user)
        assert may(user)
        friends.block(user=table.users[0], other=user)
        assert not may(user)


@pytest.mark.parametrize("game", GAMES)
async def test_a_spectator_is_sent_nothing_that_depends_on_a_hidden_card(game, drive, table, connect, client):
    def deal():
        dealt = drive(game=game, kind="room", players=GAMES[game].listing.game.min_seats).deal()
        dealt.until_prompt()
        befriend(table.fan, dealt.users[0])
        client.force_login(table.fan)
        return dealt, dealt.table, client.get(f"/tables/{dealt.id}/")

    dealt, now, page = await in_thread(deal)
    first = (await connect(table.fan, dealt)).first
    rules = now.game
    probe = import_module(
        f"tests.games.{GAMES[game].listing.folder.replace('-', '_').replace('/', '.')}.probe"
    )
    twin = now.with_hand(state=probe.twin(now.hand.state, None, random.Random(1)))
    assert (twin.hand.state != now.hand.state) == getattr(probe, "HIDES", True)
    assert first == json.loads(json.dumps(frames.state_frame(twin, None, (), dealt.clock.ms)))
    assert (first["seat"], first["prompt"]) == (None, None)
    assert first["view"] != json.loads(json.dumps(rules.view(now.hand.state, 0)))

    assert page.context["config"]["seat"] is None
    assert "view" not in page.context["config"]
    assert now.hand.seed not in page.text + json.dumps(first)


async def test_a_stranger_is_refused_and_a_spectator_can_only_watch(table, connect):
    assert await connect(table.stranger) is None
    fan = await connect(table.fan)
    attempts = [
        {"type": "act", "prompt": 1, "action": {"type": "bid", "bid": 1}},
        {"type": "ready"},
        {"type": "leave"},
        {"type": "say", "phrase": "hello"},
    ]
    assert [(await ask(fan, **frame))["code"] for frame in attempts] == ["watching"] * 4
    assert await ask(fan, type="ping") == {"type": "pong", "seq": fan.first["seq"]}


async def test_play_goes_on_when_a_spectator_drops_abruptly(table, connect):
    players = [await connect(user) for user in table.users]
    dropped, staying = await connect(table.fan), await connect(table.other_fan)
    dropped.future.cancel()
    await asyncio.wait([dropped.future])
    for bid, player in enumerate(players, 1):
        reply = await ask(
            player, type="act", prompt=player.first["prompt"]["id"], action={"type": "bid", "bid": bid}
        )
        assert reply["type"] == "ack"
    await in_thread(table.play_out)
    assert (await until(staying, lambda frame: frame["result"]))["seat"] is None
    assert len(LiveTables.current()._tables[table.id].spectators) == 1


async def test_spectators_are_capped_and_players_are_not(table, connect, monkeypatch):
    monkeypatch.setattr(live_table, "MOST_SPECTATORS", 1)
    tabs = [await connect(table.fan) for _ in range(live_table.MOST_SOCKETS_A_SPECTATOR + 1)]
    assert [reason_in(tab.first) for tab in tabs] == [None, None, None, "too_many_spectators"]
    assert reason_in((await connect(table.other_fan)).first) == "too_many_spectators"
    assert (await connect(table.users[0])).first["seat"] == 0


async def test_a_spectator_who_loses_the_right_is_dismissed(table, connect):
    blocked, unfriended = await connect(table.fan), await connect(table.other_fan)
    await in_thread(passes.grant, user=table.fan, table_id=table.id)
    await in_thread(friends.block, user=table.users[0], other=table.fan)
    await in_thread(friends.unfriend, user=table.users[0], other=table.other_fan)
    await Node.current().beat()
    assert [await dismissal(blocked), await dismissal(unfriended)] == ["not_allowed"] * 2


async def test_a_player_who_leaves_is_dismissed_and_a_spectator_when_the_table_closes(table, connect):
    await in_thread(table.play_out)
    await in_thread(befriend, *table.users)
    fan, leaver = await connect(table.fan), await connect(table.users[1])
    await leaver.send_json_to({"type": "leave"})
    assert await dismissal(leaver) == "left"
    await in_thread(table.send, 0, type="leave")
    assert await dismissal(fan) == "closed"


async def test_a_spectator_who_sits_down_becomes_a_player(table, connect):
    fan = await connect(table.fan)
    await in_thread(seating.sit, table_id=table.id, user=table.fan)
    seated = await until(fan, lambda frame: frame["seat"] == 2 and not frame["seats"][2]["away"])
    assert seated["seats"][2]["user"] == table.fan.pk
    assert (await ask(fan, type="say", emoji="tea"))["seat"] == 2


async def test_a_phrase_reaches_everybody_in_their_language_and_moves_no_seq(table, connect):
    speaker, fan = await connect(table.users[0]), await connect(table.fan, language="zh-CN")
    said = {"type": "said", "seat": 0, "user": table.users[0].pk, "phrase": "thanks"}
    assert await ask(speaker, type="say", phrase="thanks") == said | {"text": "Thank you!"}
    assert await hear(fan) == said | {"text": "谢谢！"}
    assert await ask(fan, type="ping") == {"type": "pong", "seq": fan.first["seq"]}


async def test_bad_talk_is_refused_and_costs_no_turn_to_speak(table, connect):
    speaker = await connect(table.users[0])
    malformed = [
        {},
        {"phrase": "x"},
        {"phrase": []},
        {"emoji": 1},
        {"text": 1},
        {"text": "a", "emoji": "tea"},
    ]
    for words in malformed:
        assert (await ask(speaker, type="say", **words))["code"] == "malformed"
    for text in ("", " \n", "\0\ud800", "字" * (chat.LONGEST_TEXT + 1)):
        assert (await ask(speaker, type="say", text=text))["code"] == "bad_text"
    assert (await ask(speaker, type="say", text=" <b>two\nlines\0\u202e "))["text"] == "<b>two lines"


async def test_free_text_is_for_private_rooms_only(drive, connect):
    match = await in_thread(drive, game="auction")
    speaker = await connect(match.users[0], match)
    assert (await ask(speaker, type="say", text="I hold the aces"))["code"] == "no_free_text"
    assert (await ask(speaker, type="say", emoji="tea"))["text"] == "🍵"


async def test_a_cooldown_is_shared_by_a_players_sockets(table, connect, clock):
    first = await connect(table.users[0])
    for _ in range(chat.COOLDOWNS[0].most):
        assert (await ask(first, type="say", emoji="tea"))["type"] == "said"
    second = await connect(table.users[0])
    assert (await ask(second, type="say", emoji="tea"))["code"] == "cooldown"
    clock.advance(chat.COOLDOWNS[0].seconds)
    assert (await ask(second, type="say", emoji="tea"))["type"] == "said"


async def test_a_player_muted_by_staff_is_refused_at_once(table, connect):
    speaker = await connect(table.users[0], language="zh-CN")
    await in_thread(User.objects.update, muted_until=hall_clock.now() + chat.KEPT_FOR)
    error = await ask(speaker, type="say", phrase="hello")
    assert error["code"] == "muted"
    assert "禁言" in error["message"]


async def test_no_talk_crosses_a_block_in_either_direction(table, connect):
    sockets = [await connect(user) for user in table.users]
    fan = await connect(table.fan)
    await in_thread(friends.block, user=table.users[0], other=table.users[1])
    for seat, (speaker, other) in enumerate([sockets, sockets[::-1]]):
        assert (await ask(speaker, type="say", emoji="tea"))["seat"] == seat
        assert (await hear(fan))["seat"] == seat
        assert (await ask(other, type="ping"))["type"] == "pong"


def test_old_talk_and_passes_to_closed_tables_are_pruned(table, clock):
    passes.grant(user=table.stranger, table_id=table.id)
    for text in ("old", "new"):
        chat.say(table=table.table, user_id=table.users[0].pk, frame={"text": text})
        clock.advance(chat.KEPT_FOR.total_seconds() * 0.6)
    tasks.prune_talk()
    assert [each["text"] for each in chat.export(table.users[0])] == ["new"]
    assert passes.export(table.stranger) == [table.id]

    table.play_out()
    for seat in (0, 1):
        table.send(seat, type="leave")
    tasks.prune_talk()
    chat.erase(table.users[0])
    assert (WatchPass.objects.count(), Remark.objects.count()) == (0, 0)
