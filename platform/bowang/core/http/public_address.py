"""The hall's public address, for links and the proxy on this computer, and the tickets for checking it."""

import re
import secrets
from urllib.parse import urlsplit

from django.conf import settings
from django.core.cache import cache
from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from bowang.core import text

_HOST = re.compile(r"(?=.{,253}$)(?:[a-z0-9](?:[a-z0-9-]*[a-z0-9])?\.)+[a-z0-9]+(?:-+[a-z0-9]+)*")
_TICKET = re.compile(r"[0-9a-f]{32}")
_TICKET_SECONDS = 600

_in_use = ""


def use(address: str) -> None:
    """Kept in memory, as every page has a link. Many nodes would miss a change, so they do without."""
    global _in_use
    _in_use = "" if settings.REDIS_URL else address


def in_use() -> str:
    return _in_use


def cleaned(typed: str) -> str:
    """As a browser writes an origin: `https://`, a host in lower case, and any port but 443."""
    if not (written := text.narrow(typed)):
        return ""
    unreadable = ValidationError(_("Type only the hall's name on the internet, such as hall.example.com."))
    try:
        parts = urlsplit(written if "://" in written else f"https://{written}")
        host, port = (parts.hostname or "").encode("idna").decode().rstrip("."), parts.port
    except ValueError:
        raise unreadable from None
    if parts.scheme == "http":
        raise ValidationError(
            _("It must start with https://, or passwords would cross the internet unprotected.")
        )
    has_more = parts.path.strip("/") or parts.query or parts.fragment or "@" in parts.netloc
    if parts.scheme != "https" or has_more or port == 0 or not _HOST.fullmatch(host):
        raise unreadable
    return f"https://{host}" if port in (None, 443) else f"https://{host}:{port}"


def issue_ticket() -> str:
    """Remembered, not signed: a copy restored from a backup has the same key, but is another hall."""
    cache.set(f"address-check:{(ticket := secrets.token_hex(16))}", True, _TICKET_SECONDS)
    return ticket


def is_our_ticket(ticket: str) -> bool:
    return bool(_TICKET.fullmatch(ticket) and cache.get(f"address-check:{ticket}"))
