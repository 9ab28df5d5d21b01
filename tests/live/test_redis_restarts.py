"""What a process meets while Redis is down, and once it is back."""

import asyncio

import pytest
from channels.layers import get_channel_layer

from bench.storm import services
from bowang.core import push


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
    redis.kill()
    await switchboard.subscribe("meanwhile", hear)
    await redis.start()
    async with asyncio.timeout(60):
        while heard != {"before", "meanwhile"}:
            await push._send("before", {})
            await push._send("meanwhile", {})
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
