import asyncio
import time

from bowang.core.realtime.layer import LocalChannelLayer


async def test_a_group_never_expires_and_other_threads_can_send_to_it(monkeypatch):
    layer = LocalChannelLayer()
    channel = await layer.new_channel()
    await layer.group_add("user.1", channel)
    next_week = time.time() + 7 * 24 * 3600
    monkeypatch.setattr(time, "time", lambda: next_week)
    await asyncio.to_thread(asyncio.run, layer.group_send("user.1", {"type": "push"}))
    assert await layer.receive(channel) == {"type": "push"}
