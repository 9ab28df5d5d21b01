"""The `Provider` interface that every way to pay implements, and the values that pass through it."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import timedelta
from typing import ClassVar, Literal

from django.http import HttpResponse
from django_stubs_ext import StrOrPromise

from wallet.bills.bill import Line
from wallet.models import Order, Refund

RefundState = Literal["pending", "done", "failed"]


@dataclass(frozen=True)
class Payment:
    order: str
    transaction: str
    merchant: str
    amount: int
    currency: str
    at: int = field(default=0, compare=False)
    """When it was paid, in seconds since 1970. Zero if the provider does not say."""

    @property
    def as_billed(self) -> Line:
        return Line(self.order, self.transaction, self.amount, self.currency, self.merchant)


@dataclass(frozen=True)
class Clearing:
    """The player has paid, by a means such as a bank debit, and the money is days away."""

    order: str


@dataclass(frozen=True)
class Failure:
    """The provider has closed the order unpaid."""

    order: str


@dataclass(frozen=True)
class RefundNews:
    refund: str
    state: RefundState
    cause: str = ""
    """The provider's own code and words for a refusal or a hitch, for staff."""
    at: int = 0
    """When the provider made it, as for a payment."""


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


Fact = Payment | Clearing | Failure | RefundNews | Chargeback


@dataclass(frozen=True)
class Visit:
    """The player's browser, as they order or tap Pay."""

    return_url: str
    notify_url: str
    address: str
    on_phone: bool
    in_wechat: bool = False
    """Inside the WeChat app, on a phone."""


class Forged(Exception):
    """A notice that the provider did not sign, or not lately."""


class Unreachable(Exception):
    """No answer that can be trusted. Asking again is safe. The message is for logs, and holds no secret."""


class Declined(Unreachable):
    """The provider understood the request, and did not carry it out."""


class TooSmall(Declined):
    """The price is under the least that the provider will charge."""


class NotReady(Unreachable):
    """The provider has answered that a bill is not there yet."""


class Provider(ABC):
    """No method is called inside a transaction, and none changes the hall's data."""

    id: ClassVar[str]
    name: ClassVar[StrOrPromise]
    sells_packs: ClassVar[bool] = True
    is_remote: ClassVar[bool] = True
    """False where staff stand in for the provider: nothing is polled, and they pay refunds themselves."""
    patience: ClassVar[timedelta] = timedelta(minutes=35)
    """How long an order waits to be paid."""

    @abstractmethod
    def is_open(self, currency: str) -> bool:
        """Whether the operator has set it up, and it takes this currency."""

    @property
    def merchant(self) -> str:
        return ""

    @property
    def works_in_wechat(self) -> bool:
        return True

    def least(self, currency: str) -> int:
        """The lowest price that it is known to take."""
        return 1

    def start(self, order: Order, visit: Visit) -> dict[str, str]:
        """The order's `checkout`: a `url` to go to or a `qr` to scan, and what the adapter wants kept."""
        return {}

    def suits(self, order: Order, visit: Visit) -> bool:
        """False if the order is tied to another kind of device than this one."""
        return True

    def link(self, order: Order, visit: Visit) -> str:
        """The order's `url`, good for a tap made now. Empty if the provider takes no more payment for it."""
        return str(order.checkout["url"])

    def query(self, order: Order) -> Payment | Clearing | Failure | None:
        """None while it can still be paid."""
        return None

    def close(self, order: Order) -> None:  # noqa: B027 - most have nothing to close
        """Take no payment for it any more."""

    def refund(self, refund: Refund) -> RefundNews:
        """Make the refund or, if it was asked for before, say how it stands."""
        return RefundNews(refund.number, "pending")

    def find_refund(self, refund: Refund) -> RefundNews | None:
        """How it stands, without making it. None if the provider has made no such refund."""
        return None

    def read_notice(self, headers: Mapping[str, str], body: bytes) -> list[Fact]:
        raise Forged

    def acknowledgement(self) -> HttpResponse:
        return HttpResponse(status=204)
