"""The code that the Alipay, WeChat Pay and Stripe adapters share."""

import base64
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from datetime import datetime
from http.client import HTTPException, HTTPMessage
from typing import Any, Generic, NamedTuple, TypeVar
from urllib import request

from cryptography.exceptions import InvalidSignature, InvalidTag
from cryptography.hazmat.primitives.asymmetric.padding import PKCS1v15
from cryptography.hazmat.primitives.asymmetric.rsa import RSAPrivateKey, RSAPublicKey
from cryptography.hazmat.primitives.hashes import SHA256
from django.conf import settings
from django.utils.translation import gettext as _

from bowang.core import clock
from wallet.models import Order, Refund
from wallet.providers.contract import Provider, Unreachable

Account = TypeVar("Account")
Json = dict[str, Any]

TIMEOUT_SECONDS = 10.0
_LONGEST_REPLY = 1024 * 1024


class Remote(Provider, Generic[Account]):
    """A channel that is off until the environment names an account with its provider."""

    @property
    def is_set_up(self) -> bool:
        return settings.MERCHANTS[self.id] is not None

    @property
    def account(self) -> Account:
        if not self.is_set_up:
            raise Unreachable(f"the {self.id} channel is not set up")
        account: Account = settings.MERCHANTS[self.id]
        return account

    def check_merchant(self, order: Order) -> None:
        """Another account would deny all knowledge of the order, which is not to be taken for a failure."""
        if self.is_set_up and order.merchant != self.merchant:
            raise Unreachable(f"the order was made with another {self.id} account")


class Reply(NamedTuple):
    status: int
    headers: HTTPMessage
    body: bytes


def send(
    method: str, url: str, headers: Mapping[str, str], body: bytes, *, longest: int = _LONGEST_REPLY
) -> Reply:
    """It follows no redirect, and returns an error's reply like any other."""
    opener = request.OpenerDirector()
    for handler in (request.ProxyHandler(), request.HTTPHandler(), request.HTTPSHandler()):
        opener.add_handler(handler)
    asking = request.Request(url, body or None, {"User-Agent": "Bowang", **headers}, method=method)
    try:
        with opener.open(asking, timeout=TIMEOUT_SECONDS) as reply:
            return Reply(reply.status, reply.headers, reply.read(longest))
    except (OSError, HTTPException) as error:
        raise Unreachable(type(getattr(error, "reason", error)).__name__) from None


@contextmanager
def reading(failure: type[Exception]) -> Iterator[None]:
    """For a provider's message, which may lack the shape that it should have."""
    try:
        yield
    except (LookupError, TypeError, ValueError, AttributeError, InvalidTag) as error:
        raise failure(f"an unreadable message ({type(error).__name__})") from None


def sign(key: RSAPrivateKey, message: bytes) -> str:
    return base64.b64encode(key.sign(message, PKCS1v15(), SHA256())).decode()


def is_signed(key: RSAPublicKey, message: bytes, signature: str) -> bool:
    try:
        key.verify(base64.b64decode(signature, validate=True), message, PKCS1v15(), SHA256())
    except (InvalidSignature, ValueError):
        return False
    return True


def seconds(written: object) -> int:
    """Since 1970, of a time that is Beijing's unless it says otherwise. Zero if it is no time."""
    with suppress(ValueError):
        moment = datetime.fromisoformat(str(written))
        return int(moment.replace(tzinfo=moment.tzinfo or clock.BEIJING).timestamp())
    return 0


def title(order: Order) -> str:
    """Not the pack's name, which may hold emoji and signs that providers refuse."""
    return _("%(beans)s Bowang beans") % {"beans": order.beans}


def is_our_refund(number: str | None) -> bool:
    return bool(number) and Refund.objects.filter(number=number, is_chargeback=False).exists()
