"""Find a client's address for rate limits, and the hall's own address for links."""

import ipaddress

import ifaddr
import segno
from django.http import HttpRequest
from django.http.request import split_domain_port

from bowang.core.http import public_address

_own_url = ""


def client_address(request: HttpRequest) -> str:
    return household(request.META.get("REMOTE_ADDR", ""))


def household(ip: str) -> str:
    """One IPv6 household has a whole /64, so that counts as one address."""
    try:
        address = ipaddress.ip_address(ip)
    except ValueError:
        return "unknown"
    if isinstance(address, ipaddress.IPv6Address):
        return str(address.ipv4_mapped or ipaddress.IPv6Network((int(address), 64), strict=False))
    return str(address)


def listening_on(host: str, port: int) -> None:
    global _own_url
    if host in ("0.0.0.0", "::"):
        host = _lan_address()
    _own_url = f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def own_url() -> str:
    return _own_url


def is_local(host_and_port: str) -> bool:
    """Whether it means the computer on which it is typed."""
    host, _port = split_domain_port(host_and_port)
    return host in ("localhost", "[::1]", "0.0.0.0") or host.startswith("127.")


def shareable_url(request: HttpRequest, path: str) -> str:
    """A link for somebody else's phone, to which "localhost" would mean the phone itself."""
    if public_address.in_use() and not request.is_secure():
        return public_address.in_use() + path
    if _own_url and is_local(request.get_host()) and not request.is_secure():
        return _own_url + path
    return request.build_absolute_uri(path)


def qr_code(link: str) -> str:
    """For the `src` of an image. Phones do not read the micro kind."""
    return segno.make(link, micro=False).svg_data_uri(light="#fff")


def _lan_address() -> str:
    """Home networks are mostly 192.168, offices 10; 172 is more often a container bridge.

    A computer is .1 on the networks that it makes itself, such as VirtualBox's and VMware's.
    """
    own = [ip.ip for adapter in ifaddr.get_adapters() for ip in adapter.ips if isinstance(ip.ip, str)]
    usable = [ip for ip in own if not ip.startswith(("127.", "169.254."))]
    return min(
        usable,
        key=lambda ip: (ip.endswith(".1"), not ip.startswith("192.168."), not ip.startswith("10.")),
        default="127.0.0.1",
    )
