"""The public address and the Android package: what may be typed, and what follows from it."""

import pytest
from django.core.exceptions import ValidationError

from bowang.core.http import public_address
from bowang.core.models import Policy
from bowang.server.proxies import BehindTunnel
from tests.support.callers import browser_of
from tests.support.hall_rules import at, save_settings

LINKS = "/.well-known/assetlinks.json"
FIRST, SECOND = ":".join(["AB"] * 32), ":".join(["0C"] * 32)


@pytest.fixture(autouse=True)
def _no_address(monkeypatch):
    monkeypatch.setattr(public_address, "_in_use", "")


def test_an_address_is_tidied_or_refused():
    for typed in (
        "hall.example.com",
        " ＨＴＴＰＳ：／／Hall。example。com:443/ ",
        "https://hall.example.com.",
    ):
        assert public_address.cleaned(typed) == "https://hall.example.com"
    assert public_address.cleaned("hall.中国:8443") == "https://hall.xn--fiqs8s:8443"
    for typed in (
        "http://a.cn",
        "ftp://a.cn",
        "a.cn/hall",
        "me@a.cn",
        "a.cn:0",
        "a.cn:x",
        "a.cn; *",
        "[",
        "a",
    ):
        with pytest.raises(ValidationError):
            public_address.cleaned(typed)


@pytest.mark.parametrize(
    ("address", "peer", "seen"),
    [
        ("https://a.cn", "127.0.0.1", ("203.0.113.9", "https")),
        ("https://a.cn", "192.168.1.7", ("192.168.1.7", "http")),
        ("", "127.0.0.1", ("127.0.0.1", "http")),
    ],
)
async def test_only_this_computer_is_believed_and_only_with_an_address(address, peer, seen):
    async def application(scope, receive, send):
        arrived.append((scope["client"][0], scope["scheme"]))

    arrived = []
    public_address.use(address)
    headers = [(b"x-forwarded-proto", b"https"), (b"x-forwarded-for", b"127.0.0.1, 203.0.113.9")]
    scope = {"type": "http", "scheme": "http", "client": (peer, 1), "headers": headers}
    await BehindTunnel(application)(scope, None, None)
    assert arrived == [seen]


def test_only_an_admins_ticket_is_answered(admin, staff, client):
    save_settings(admin, public_address="a.cn")
    page = admin.get(at("core_policy_address_check"))
    assert "https://a.cn wss://a.cn;" in page["Content-Security-Policy"]
    assert browser_of(staff("support")).get(at("core_policy_address_check")).status_code == 403
    assert client.get("/address-check/", {"ticket": page.context["ticket"]}).json()["hall"] == "this"
    assert client.get("/address-check/", {"ticket": "0" * 32}).json() == {"hall": "another"}


def test_asset_links_follow_the_settings(admin, client):
    for package, fingerprints in (
        ("hall", FIRST),
        ("a.b", FIRST[3:]),
        ("a.b", ""),
        ("", FIRST),
        ("a.b", ":"),
    ):
        reply = save_settings(admin, android_package=package, android_fingerprints=fingerprints)
        assert reply.context["errors"]
    assert not Policy.objects.exists()
    assert client.get(LINKS).status_code == 404

    typed = f" SHA256: {FIRST.lower()}\r\n{'０c ' * 32}, {FIRST}"
    save_settings(admin, android_package=" com.example.Hall ", android_fingerprints=typed)
    (statement,) = client.get(LINKS).json()
    assert statement["relation"] == ["delegate_permission/common.handle_all_urls"]
    assert statement["target"] == {
        "namespace": "android_app",
        "package_name": "com.example.Hall",
        "sha256_cert_fingerprints": [FIRST, SECOND],
    }
