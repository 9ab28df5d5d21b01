"""A player's own socket and presence, in this process, with the node's beats in the test's hands."""

import pytest
from channels.testing import WebsocketCommunicator

from accounts import attendance, conversations, friends, services
from accounts.models import Connection
from bowang.asgi import application
from bowang.core.db.database import in_thread
from bowang.core.realtime import leases, push
from bowang.core.realtime.node import Node
from games.tables import seating
from games.tables.engine.state import Terms
from games.tables.scheduling import sweep
from lobby.catalogue import services as catalogue
from lobby.hall import user_consumer
from lobby.hall.payloads import ServerFrame
from lobby.social import invitations, presence
from tests.support import payloads
from tests.support.friends import make_friends
from tests.support.recharge import paid_order

ME = "/ws/v1/me/"


@pytest.fixture
def people(guest, clock, broker):
    ann, bao, stranger = guest(), guest(), guest()
    make_friends(ann, bao)
    return ann, bao, stranger


@pytest.fixture
async def connect(people):
    opened = []
    Node.current()._heartbeat.cancel()
    await beat()

    async def open_socket(user, path=ME):
        token = await in_thread(services.issue_token, user=user)
        opened.append(
            WebsocketCommunicator(application, path, [(b"authorization", f"Bearer {token}".encode())])
        )
        assert (await opened[-1].connect(10))[0]
        opened[-1].first = await opened[-1].receive_json_from(10)
        return opened[-1]

    yield open_socket
    for socket in opened:
        if not socket.future.done():
            await socket.disconnect(timeout=10)


async def beat():
    await Node.current().renew()
    await Node.current().beat()


async def until(socket, kind):
    while (frame := await socket.receive_json_from(10))["type"] != kind:
        pass
    payloads.check(frame, ServerFrame)
    return frame


async def follow(socket):
    await socket.send_json_to({"type": "follow", "on": True})
    await socket.send_json_to({"type": "ping"})
    await until(socket, "pong")


async def seen_by(socket):
    await beat()
    return {each.pop("player"): each for each in (await until(socket, "presence"))["friends"]}


async def status_of(user):
    await beat()
    return (await in_thread(presence.of, [user.pk]))[user.pk].status


async def invite(user, friend):
    return await in_thread(invitations.invite, user=user, friend=friend, listed=catalogue.known("doudizhu"))


async def test_nobody_connects_without_signing_in(connect):
    assert not (await WebsocketCommunicator(application, ME).connect(10))[0]


async def test_a_new_socket_is_told_what_waits_and_then_each_change(connect, people):
    ann, bao, stranger = people
    await in_thread(friends.befriend, user=stranger, other=ann)
    await invite(bao, ann)
    socket = await connect(ann)
    assert (socket.first["requests"], socket.first["unread"], socket.first["invited"]) == (1, 0, [])
    assert [each["sender"]["id"] for each in socket.first["invitations"]] == [bao.pk]
    await in_thread(conversations.send, user=bao, friend=ann, text="三缺一")
    assert (await until(socket, "message"))["text"] == "三缺一"
    assert (await until(socket, "inbox"))["unread"] == 1
    for bad in ("[]", '{"type": "follow"}', "{"):
        await socket.send_to(bad)
        assert (await until(socket, "error"))["code"] == "malformed"


async def test_invitations_still_arrive_after_days_and_the_sender_hears_the_answer(connect, people, clock):
    ann, bao, _stranger = people
    sender, recipient = await connect(ann), await connect(bao)
    clock.advance(3 * 24 * 3600)
    await beat()
    for answer, accepted in [(invitations.dismiss, False), (invitations.accept, True)]:
        await invite(ann, bao)
        [arrived] = (await until(recipient, "inbox"))["invitations"]
        await in_thread(answer, user=bao, invitation_id=arrived["id"])
        heard = await until(sender, "answer")
        assert (heard["player"]["id"], heard["accepted"]) == (bao.pk, accepted)
        assert (await until(recipient, "inbox"))["invitations"] == []


async def test_a_lost_push_and_an_expiry_are_mended_unasked(connect, people, clock, monkeypatch):
    ann, bao, _stranger = people
    monkeypatch.setattr(user_consumer, "REREAD_SECONDS", 0.02)
    monkeypatch.setattr(user_consumer, "REREAD_INVITATIONS_SECONDS", 0.02)
    monkeypatch.setattr(push, "publish", lambda topic, message: None)
    socket = await connect(bao)
    await invite(ann, bao)
    assert len((await until(socket, "inbox"))["invitations"]) == 1
    clock.advance(600)
    assert (await until(socket, "inbox"))["invitations"] == []


async def test_the_balance_is_told_after_a_recharge_and_to_each_new_socket(connect, people):
    socket = await connect(people[0])
    assert await until(socket, "wallet") == {"type": "wallet", "balance": 10_000, "held": 0}
    await in_thread(paid_order, people[0])
    assert (await until(socket, "wallet"))["balance"] == 40_000
    assert (await until(await connect(people[0]), "wallet"))["balance"] == 40_000


async def test_changing_page_does_not_show_as_going_offline(connect, people, clock):
    ann, _bao, _stranger = people
    assert await status_of(ann) == "offline"
    first, second = await connect(ann), await connect(ann)
    await first.disconnect()
    clock.advance(60)
    assert await status_of(ann) == "online"
    await second.disconnect()
    clock.advance(attendance.LINGER_SECONDS - 1)
    assert await status_of(ann) == "online"
    clock.advance(1)
    assert await status_of(ann) == "offline"


@pytest.mark.parametrize("spectators", [True, False])
async def test_only_friends_see_that_a_table_socket_is_playing(connect, people, spectators):
    ann, bao, stranger = people
    options = catalogue.options(catalogue.known("doudizhu"), {})
    terms = Terms("doudizhu", "room", 3, options, spectators=spectators)
    table = await in_thread(seating.open_table, terms=terms, players=[bao])
    await connect(bao, f"/ws/v1/tables/{table.id}/")
    playing = {"status": "playing", "game": "doudizhu", "table": table.id if spectators else None}
    for viewer, expected in [(ann, {bao.pk: playing}), (stranger, {})]:
        await follow(socket := await connect(viewer))
        assert await seen_by(socket) == expected


async def test_a_killed_nodes_players_go_offline_when_its_lease_lapses(connect, people, clock):
    ann, bao, _stranger = people
    await in_thread(leases.renew, "doomed")
    await in_thread(Connection.objects.create, user=bao, node="doomed")
    await follow(socket := await connect(ann))
    assert (await seen_by(socket))[bao.pk]["status"] == "online"
    clock.advance(6)
    assert (await seen_by(socket))[bao.pk]["status"] == "offline"
    await in_thread(sweep.recover_from_lost_nodes)
    assert (await status_of(bao), await status_of(ann)) == ("offline", "online")


async def test_a_player_is_looking_until_every_page_of_theirs_is_hidden(people, connect):
    ann = people[0]
    pages = [await connect(ann), await connect(ann)]
    for page, is_visible, is_looking in [(0, False, True), (1, False, False), (0, True, True)]:
        await pages[page].send_json_to({"type": "visible", "on": is_visible})
        await pages[page].send_json_to({"type": "ping"})
        await until(pages[page], "pong")
        await beat()
        assert await in_thread(attendance.looking().filter(user=ann).exists) == is_looking
        assert await in_thread(attendance.online_among, [ann.pk]) == {ann.pk}
