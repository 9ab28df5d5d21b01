from functools import cache

import pytest

from bowang import merchants
from tests.support.providers.alipay import FakeAlipay
from tests.support.providers.stripe import FakeStripe
from tests.support.providers.wechat import FakeWeChat
from wallet import tasks


@pytest.fixture(scope="session")
def fakes():
    running = {kind.id: kind() for kind in (FakeStripe, FakeAlipay, FakeWeChat)}
    yield running
    for each in running.values():
        each.stop()


@pytest.fixture(scope="session")
def read_account(fakes):
    """What a hall makes of a fake's environment, with these changes."""

    @cache
    def read(channel, **changes):
        with pytest.MonkeyPatch.context() as patch:
            for name, value in (fakes[channel].environment | changes).items():
                patch.setenv(f"BOWANG_{channel.upper()}_{name}", value)
            return getattr(merchants, channel)()

    return read


@pytest.fixture
def channels(fakes, read_account, settings, monkeypatch, clock, sound_ledger):
    """All three are set up, each against its fake."""
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    settings.MERCHANTS = {channel: read_account(channel) for channel in fakes}
    for each in fakes.values():
        each.reset()
    return fakes


@pytest.fixture(params=["stripe", "alipay", "wechat"])
def fake(request, channels):
    return channels[request.param]


@pytest.fixture
def poll(clock):
    def later(seconds=60):
        clock.advance(seconds)
        tasks.poll()

    return later
