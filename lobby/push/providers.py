"""Talk to browsers' push services: which addresses are theirs, the hall's VAPID key, and one delivery."""

import json
import logging
import re
from base64 import urlsafe_b64encode
from enum import Enum, auto
from urllib.parse import urlsplit

from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from django.utils.crypto import salted_hmac

from lobby.push.models import PushSubscription

logger = logging.getLogger(__name__)

TIMEOUT_SECONDS = 4
# A player's browser names the address, so anything looser would let a player aim the hall at any server.
ENDPOINTS = re.compile(
    r"""https://(
        fcm\.googleapis\.com                # Chrome, and most browsers that are built on it
      | jmt17\.google\.com                  # Chromium, and Chrome's early channels
      | updates\.push\.services\.mozilla\.com
      | [a-z0-9-]{1,63}\.push\.apple\.com
      | [a-z0-9-]{1,63}\.notify\.windows\.com
    )/[!-~]+""",
    re.VERBOSE,
)


class Delivery(Enum):
    SENT = auto()
    GONE = auto()
    """The subscription is dead."""
    REFUSED = auto()
    """Trying this notice again would not help."""
    LATER = auto()
    """The service cannot be reached, or is busy."""


def is_known(endpoint: str) -> bool:
    return bool(ENDPOINTS.fullmatch(endpoint))


def host_of(subscription: PushSubscription) -> str:
    return urlsplit(subscription.endpoint).netloc


def public_key() -> str:
    """A browser's `applicationServerKey`."""
    point = _private_key().public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
    return urlsafe_b64encode(point).decode().rstrip("=")


def deliver(subscription: PushSubscription, payload: dict[str, str], *, seconds: int) -> Delivery:
    """`seconds` is how long the service keeps it for a phone that is off."""
    # Again, as the list may have shrunk since, and a row may have come from a backup.
    if not is_known(subscription.endpoint):
        return Delivery.GONE
    # pywebpush brings in aiohttp, which would slow the start of every hall.
    import requests
    from py_vapid import Vapid
    from pywebpush import WebPushException, webpush

    keys = {"p256dh": subscription.p256dh, "auth": subscription.auth}
    with requests.Session() as session:
        session.max_redirects = 0
        try:
            webpush(
                {"endpoint": subscription.endpoint, "keys": keys},
                json.dumps(payload, ensure_ascii=False),
                # Its strict check refuses a hall whose name has no dot.
                vapid_private_key=Vapid(_private_key(), conf={"no-strict": True}),
                vapid_claims={"sub": subscription.hall},
                headers={"Urgency": "high"},
                ttl=seconds,
                timeout=TIMEOUT_SECONDS,
                requests_session=session,
            )
        except WebPushException as error:
            status = error.response.status_code
            if status in (404, 410):
                return Delivery.GONE
            return _failed(subscription, status, is_passing=status == 429 or status >= 500)
        except requests.RequestException as error:
            is_redirect = isinstance(error, requests.TooManyRedirects)
            return _failed(subscription, type(error).__name__, is_passing=not is_redirect)
    return Delivery.SENT


def _failed(subscription: PushSubscription, why: object, *, is_passing: bool) -> Delivery:
    # Only the host: the rest of an endpoint names a player's browser.
    logger.warning("%s did not take a notification: %s", host_of(subscription), why)
    return Delivery.LATER if is_passing else Delivery.REFUSED


def _private_key() -> ec.EllipticCurvePrivateKey:
    """Derived from the hall's secret key, so every node has the same, and so does a restored backup."""
    digest = salted_hmac("push.vapid", "", algorithm="sha256").digest()
    # 255 bits are always below the curve's order.
    return ec.derive_private_key((int.from_bytes(digest) >> 1) + 1, ec.SECP256R1())
