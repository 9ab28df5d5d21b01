"""A club's socket."""

from channels.testing import WebsocketCommunicator

from accounts import services
from bowang.asgi import application
from bowang.core.db.database import in_thread
from bowang.core.realtime.node import Node
from bowang.core.realtime.sockets import Close
from lobby.clubs import consumer, members, tables


async def test_a_member_hears_of_a_seat_being_taken_until_they_are_removed(rig, monkeypatch):
    monkeypatch.setattr(consumer, "PAUSE_SECONDS", 0)
    Node.current()._heartbeat.cancel()
    member, preset = await in_thread(rig.add), await in_thread(rig.preset)
    table = await in_thread(lambda: rig.seat(preset, rig.owner))
    token = await in_thread(lambda: services.issue_token(user=member.user))
    headers = [(b"authorization", f"Bearer {token}".encode())]
    socket = WebsocketCommunicator(application, f"/ws/v1/{rig.url}", headers)
    assert (await socket.connect(20))[0]
    assert await socket.receive_json_from(20) == {"type": "changed"}

    await in_thread(lambda: table.send(0, type="leave"))
    assert await socket.receive_json_from(20) == {"type": "changed"}
    assert (await in_thread(tables.hall, member)).offers[0].tables == []

    await in_thread(lambda: members.remove(me=rig.owner, player_id=member.user_id))
    while (message := await socket.receive_output(20))["type"] != "websocket.close":
        assert message["text"] == '{"type":"changed"}'
    assert message["code"] == Close.UNSEATED
    await socket.disconnect(timeout=20)
