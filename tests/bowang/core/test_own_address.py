"""Which of a computer's addresses the hall gives to phones."""

import ifaddr
import pytest

from bowang.core.http import addresses


@pytest.mark.parametrize(
    ("own", "chosen"),
    [
        (["127.0.0.1", "172.20.0.5", "10.0.0.7", "192.168.1.23"], "192.168.1.23"),
        (["192.168.56.1", "169.254.3.4", "10.0.0.7"], "10.0.0.7"),
        (["127.0.0.1", "192.168.137.1"], "192.168.137.1"),
    ],
    ids=["at home", "beside a virtual machine", "as a hotspot"],
)
def test_phones_are_given_the_address_on_their_network(monkeypatch, own, chosen):
    adapters = [ifaddr.Adapter(ip, ip, [ifaddr.IP(ip, 24, ip)]) for ip in own]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
    monkeypatch.setattr(addresses, "_own_url", "")
    addresses.listening_on("0.0.0.0", 8000)
    assert addresses.own_url() == f"http://{chosen}:8000"
