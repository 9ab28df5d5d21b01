from functools import cache

import pytest
from django.utils.html import escape

from bowang.config import merchants
from tests.support.providers.alipay import FakeAlipay
from tests.support.providers.stripe import FakeStripe
from tests.support.providers.wechat import FakeWeChat
from wallet import tasks
from wallet.providers.registry import PROVIDERS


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


@pytest.fixture(params=[channel for channel, provider in PROVIDERS.items() if provider.is_remote])
def fake(request, channels):
    """Each outside provider in turn. A new one fails here until it has a fake."""
    return channels[request.param]


@pytest.fixture
def poll(clock):
    def later(seconds=60):
        clock.advance(seconds)
        tasks.poll()

    return later


@pytest.fixture
def opening_page(client, staff):
    """Finance's lines there, each with its causes."""
    clerk = staff("finance")

    def lines():
        client.force_login(clerk)
        page = client.get("/admin/")
        assert all(client.get(each.url).status_code == 200 for each in page.context["waiting"])
        assert all(escape(cause) in page.text for each in page.context["waiting"] for cause in each.causes)
        return {str(each.label): each.causes for each in page.context["waiting"]}

    return lines
