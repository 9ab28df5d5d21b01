"""ASGI middleware that trusts X-Forwarded-For and -Proto, from the operator's TLS proxies only."""

from collections.abc import Sequence
from contextlib import suppress
from ipaddress import IPv4Address, IPv4Network, IPv6Address, IPv6Network, ip_address
from typing import Any

from bowang.core.http import public_address

_THIS_COMPUTER: list[IPv4Network | IPv6Network] = [IPv4Network("127.0.0.1"), IPv6Network("::1")]


class BehindProxies:
    """Mends the ASGI scope, so that Django and every library see the client's own address and scheme."""

    def __init__(self, application: Any, proxies: Sequence[IPv4Network | IPv6Network]) -> None:
        self._application = application
        self._proxies = proxies

    async def __call__(self, scope: dict[str, Any], receive: Any, send: Any) -> None:
        await self._application(self._mended(scope), receive, send)

    def _mended(self, scope: dict[str, Any]) -> dict[str, Any]:
        # Daphne takes the root path from a header, which anybody can send.
        scope = scope | {"root_path": ""}
        if scope["type"] == "websocket":
            # A page at the hall's plain address is not the hall's, so its cookie must count for nothing.
            scope["headers"] = [
                (name, value)
                for name, value in scope["headers"]
                if name != b"origin" or value.startswith(b"https://")
            ]
        if not self._is_proxy(scope["client"][0]):
            return scope
        # Each proxy adds its caller at the end. Whatever comes before the first stranger is their own word.
        for hop in reversed(_listed(scope, b"x-forwarded-for")):
            if address := _address(hop):
                scope["client"] = (str(address), 0)
            if not self._is_proxy(hop):
                break
        if _listed(scope, b"x-forwarded-proto")[-1:] == ["https"]:
            scope["scheme"] = "wss" if scope["type"] == "websocket" else "https"
        return scope

    def _is_proxy(self, text: str) -> bool:
        address = _address(text)
        return address is not None and any(address in network for network in self._proxies)


class BehindTunnel(BehindProxies):
    """While the hall has a public address, believes a proxy or a tunnel that connects from this computer.

    Whoever comes straight to the hall, over its own network or from its own browser, keeps plain HTTP.
    """

    def __init__(self, application: Any) -> None:
        super().__init__(application, _THIS_COMPUTER)

    def _mended(self, scope: dict[str, Any]) -> dict[str, Any]:
        is_relayed = (
            public_address.in_use()
            and self._is_proxy(scope["client"][0])
            and _listed(scope, b"x-forwarded-proto")[-1:] == ["https"]
        )
        return super()._mended(scope) if is_relayed else scope


def _listed(scope: dict[str, Any], header: bytes) -> list[str]:
    lines = (value.decode("latin-1") for name, value in scope["headers"] if name == header)
    return [item.strip() for line in lines for item in line.split(",")]


def _address(text: str) -> IPv4Address | IPv6Address | None:
    with suppress(ValueError):
        address = ip_address(text.partition("%")[0])
        return (address.ipv4_mapped or address) if isinstance(address, IPv6Address) else address
    return None
