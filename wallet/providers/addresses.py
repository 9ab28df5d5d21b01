"""Checks on the addresses that adapters give to a provider, and on those that it gives back."""

import ipaddress
from collections.abc import Collection
from contextlib import suppress
from urllib.parse import urlsplit

from wallet.providers.contract import Unreachable

_LOCAL_NAMES = (".localhost", ".local", ".localdomain", ".lan", ".home", ".home.arpa", ".internal", ".test")


def is_public(url: str) -> bool:
    """Whether a provider could reach it, as far as its host's name tells."""
    host = (urlsplit(url).hostname or "").rstrip(".")
    with suppress(ValueError):
        return ipaddress.ip_address(host).is_global
    return "." in host and not host.endswith(_LOCAL_NAMES)


def download(url: str, *, gateway: str, domains: Collection[str]) -> str:
    """Where to fetch a file that a provider says is at `url`. Raises `Unreachable` for anywhere foreign.

    That is the gateway's own server or, over HTTPS, another in whichever of `domains` the gateway is in.
    """
    with suppress(ValueError):
        given, own = urlsplit(url), urlsplit(gateway)
        if (given.scheme, given.netloc) == (own.scheme, own.netloc):
            return given.geturl()
        host, plain = given.netloc, given.netloc.replace(".", "").replace("-", "")
        is_kin = any(host.endswith(f".{each}") and own.netloc.endswith(f".{each}") for each in domains)
        if is_kin and plain.isascii() and plain.isalnum() and given.scheme in ("http", "https"):
            return given._replace(scheme="https").geturl()
    raise Unreachable("the bill's download address is not the provider's")
