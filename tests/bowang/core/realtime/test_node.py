import asyncio

from bowang.core.realtime import leases
from bowang.core.realtime.node import Node, Part, gently


async def test_the_lease_is_renewed_while_a_part_is_slow(monkeypatch):
    class Stuck(Part):
        async def beat(self):
            await asyncio.Event().wait()

    loop, renewals = asyncio.get_running_loop(), asyncio.Queue()
    monkeypatch.setattr(leases, "RENEW_SECONDS", 0)
    monkeypatch.setattr(leases, "renew", lambda node: loop.call_soon_threadsafe(renewals.put_nowait, node))
    monkeypatch.setattr(leases, "note_interruption", lambda node: None)
    node = Node.start("node")
    Stuck.current()
    try:
        assert [await asyncio.wait_for(renewals.get(), 10) for _ in range(3)] == ["node"] * 3
    finally:
        node._heartbeat.cancel()


async def test_a_gentle_round_misses_nobody():
    stretches = [some async for some in gently(list(range(250)))]
    assert ([len(some) for some in stretches], stretches[-1][-1]) == ([100, 100, 50], 249)
