"""A bill once it is read: the payments and refunds that a provider reports."""

from dataclasses import dataclass
from datetime import date, datetime, time, timedelta, tzinfo

from django.utils.translation import gettext as _

from bowang.core import clock
from bowang.core.errors import Refusal

YEARS = range(2000, 2100)


class Unreadable(Refusal):
    def __init__(self, message: str, row: int | None = None) -> None:
        if row:
            message = _("Row %(row)s: %(fault)s") % {"row": row, "fault": message}
        super().__init__("bad_bill", message)


@dataclass(frozen=True)
class Line:
    order: str
    transaction: str
    """Empty if a spreadsheet has rounded it."""
    amount: int
    currency: str
    merchant: str = ""
    """Empty if the bill does not say."""
    refund: str = ""
    """The merchant's number for a refund, and empty for a payment."""
    refund_id: str = ""
    """The provider's own number for it."""


@dataclass(frozen=True)
class Period:
    first: date
    last: date
    zone: tzinfo = clock.BEIJING

    def __contains__(self, day: date) -> bool:
        return self.first <= day <= self.last

    @property
    def since(self) -> datetime:
        return datetime.combine(self.first, time(), self.zone)

    @property
    def until(self) -> datetime:
        return datetime.combine(self.last + timedelta(days=1), time(), self.zone)


@dataclass(frozen=True)
class Bill:
    channel: str
    lines: dict[Line, date]
    period: Period | None
    """None for a bill with no rows that does not state one."""
    lists_payments: bool = True
    lists_refunds: bool = True
    dated_by_order: bool = False
    """A payment belongs to the day on which it was ordered, however much later it was paid."""
    merchant: str = ""
    """Whose bill it is, where that is known apart from its rows."""

    @property
    def payments(self) -> list[Line]:
        return [line for line in self.lines if not line.refund]

    @property
    def refunds(self) -> list[Line]:
        return [line for line in self.lines if line.refund]
