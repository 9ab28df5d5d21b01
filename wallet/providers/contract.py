"""What the hall asks of a way to pay, and what it can learn from one."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import timedelta
from typing import ClassVar, Literal

from django.http import HttpResponse
from django_stubs_ext import StrOrPromise

from wallet.models import Order, Refund

RefundState = Literal["pending", "done", "failed"]


@dataclass(frozen=True)
class Payment:
    order: str
    transaction: str
    merchant: str
    amount: int
    currency: str


@dataclass(frozen=True)
class Failure:
    """The provider has closed the order unpaid."""

    order: str


@dataclass(frozen=True)
class RefundNews:
    refund: str
    state: RefundState


@dataclass(frozen=True)
class Chargeback:
    """A dispute, or a refund that was not made through the hall."""

    transaction: str
    id: str
    amount: int
    is_undone: bool = False
    """The dispute was won, or the refund failed. That is final, whatever arrives after it."""
    is_running_total: bool = False
    """The amount is all that has gone back so far, the hall's own refunds included."""


Fact = Payment | Failure | RefundNews | Chargeback


@dataclass(frozen=True)
class Visit:
    """The player's browser, as they start to pay."""

    return_url: str
    notify_url: str
    address: str
    on_phone: bool


class Forged(Exception):
    """A notice that the provider did not sign, or not lately."""


class Unreachable(Exception):
    """No answer that can be trusted. Asking again is safe. The message is for logs, and holds no secret."""


class Provider(ABC):
    """No method is called inside a transaction, and none changes the hall's data."""

    id: ClassVar[str]
    name: ClassVar[StrOrPromise]
    sells_packs: ClassVar[bool] = True
    is_remote: ClassVar[bool] = True
    """False where staff stand in for the provider: nothing is polled, and they pay refunds themselves."""
    works_in_wechat: ClassVar[bool] = True
    patience: ClassVar[timedelta] = timedelta(minutes=35)
    """How long an order waits to be paid."""

    @abstractmethod
    def is_open(self, currency: str) -> bool:
        """Whether the operator has set it up, and it takes this currency."""

    @property
    def merchant(self) -> str:
        return ""

    def start(self, order: Order, visit: Visit) -> dict[str, str]:
        """The order's `checkout`: a `url` to go to or a `qr` to scan, and what the adapter wants kept."""
        return {}

    def query(self, order: Order) -> Payment | Failure | None:
        """None while it can still be paid."""
        return None

    def close(self, order: Order) -> None:  # noqa: B027 - most have nothing to close
        """Take no payment for it any more."""

    def refund(self, refund: Refund) -> RefundState:
        """Make the refund or, if it was asked for before, say how it stands."""
        return "pending"

    def read_notice(self, headers: Mapping[str, str], body: bytes) -> list[Fact]:
        raise Forged

    def acknowledgement(self) -> HttpResponse:
        return HttpResponse(status=204)
