"""What a process meets while Redis or PostgreSQL is down, and once it is back."""

import asyncio
from types import SimpleNamespace

import psycopg
import pytest
from channels.layers import get_channel_layer
from psycopg_pool import ConnectionPool

from bench.suites.chaos import services
from bowang.core.db import pool
from bowang.core.realtime import push
from tests.support.servers import postgresql


@pytest.fixture
async def redis(tmp_path):
    server = services.redis(tmp_path)
    await server.start()
    yield server
    server.kill()


async def test_a_node_hears_again_after_redis_restarts_even_of_topics_added_meanwhile(redis, settings):
    settings.CHANNEL_LAYERS = {
        "default": {
            "BACKEND": "channels_redis.pubsub.RedisPubSubChannelLayer",
            "CONFIG": {"hosts": [redis.url]},
        }
    }
    switchboard, heard = push.Switchboard(), set()

    def hear(message):
        heard.add(message["topic"])

    await switchboard.subscribe("before", hear)
    await switchboard.subscribe("again", hear)
    redis.kill()
    await switchboard.unsubscribe("again", hear)
    await switchboard.subscribe("meanwhile", hear)
    await switchboard.subscribe("again", hear)
    await redis.start()
    async with asyncio.timeout(30):
        while unheard := {"before", "meanwhile", "again"} - heard:
            for topic in unheard:
                await push._send(topic, {})
            await asyncio.sleep(0.05)
    switchboard._relay.cancel()
    await get_channel_layer().flush()


def test_while_redis_is_down_whatever_is_counted_is_refused_and_the_rest_works(
    redis, settings, client, guest
):
    client.force_login(guest())
    settings.CACHES = {
        "default": {"BACKEND": "django.core.cache.backends.redis.RedisCache", "LOCATION": redis.url}
    }
    assert client.post("/api/v1/guests/").status_code == 201
    redis.kill()
    guess = {"username": "ann", "password": "a guess"}
    for reply in (client.post("/api/v1/guests/"), client.post("/api/v1/tokens/", guess, "application/json")):
        assert (reply.status_code, reply.json()["error"]["code"]) == (503, "busy")
    assert client.post("/account/sign-in/", {"login": "ann", "password": "a guess"}).status_code == 503
    assert client.get("/api/v1/wallet/").status_code == 200
    asyncio.run(redis.start())
    assert client.post("/api/v1/guests/").status_code == 201


def test_a_pool_of_dead_connections_is_replaced_without_sleeping_between_them(monkeypatch):
    sleeps = []
    monkeypatch.setattr("psycopg_pool.pool.sleep", sleeps.append)
    options = {"min_size": 8, "check": ConnectionPool.check_connection, "open": True, **pool.RECOVERY}
    with postgresql() as url, ConnectionPool(url, kwargs={"autocommit": True}, **options) as connections:
        monkeypatch.setattr(pool, "connection", SimpleNamespace(pool=connections))
        connections.wait()
        with psycopg.connect(url) as other:
            other.execute(
                "SELECT pg_terminate_backend(pid, 30000) FROM pg_stat_activity "
                "WHERE backend_type = 'client backend' AND pid <> pg_backend_pid()"
            )
        with connections.connection() as fresh:
            assert fresh.execute("SELECT 1").fetchone() == (1,)
    assert sleeps == [0]
