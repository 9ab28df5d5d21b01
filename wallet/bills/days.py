"""Parse the date of each row of a bill, however a spreadsheet has rewritten it."""

import re
from collections.abc import Sequence
from contextlib import suppress
from datetime import date, datetime, timedelta
from typing import NamedTuple

from django.utils.translation import gettext as _

from bowang.core import clock
from wallet.bills.bill import YEARS, Period, Unreadable

_MONTHS = ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"]
_CLOCK = re.compile(r"[0-9]{1,2}[:时点].*")
_SERIAL = re.compile(r"([0-9]{5})(?:[.,][0-9]+)?")
_COMPACT = re.compile(r"([0-9]{4})([0-9]{2})([0-9]{2})(?: ?[0-9]{4,6})?")
_EXCEL_EPOCH = date(1899, 12, 30)
_ORDERS = ("ymd", "mdy", "dmy")


class Stamp(NamedTuple):
    row: int
    time: str
    ids: str
    """Order numbers and transaction ids usually hold their date."""


def read(stamps: Sequence[Stamp], stated: Period | None) -> list[date]:
    """One order of day and month must fit the whole file, and where two do, the rest of it must tell."""
    readings = [[day(stamp.time, order) for stamp in stamps] for order in _ORDERS]
    whole = {tuple(filter(None, days)) for days in readings if all(days)}
    if not whole:
        stamp = stamps[max(days.index(None) for days in readings)]
        raise Unreadable(_("“%(value)s” is not a date.") % {"value": stamp.time[:40]}, stamp.row)

    def support(days: Sequence[date]) -> int:
        if stated:
            return sum(each in stated for each in days)
        return sum(f"{each:%y%m%d}" in stamp.ids for each, stamp in zip(days, stamps, strict=True))

    best, *others = sorted(whole, key=support, reverse=True)
    if others and support(best) == support(others[0]):
        stamp = next(each for each, one, other in zip(stamps, best, others[0], strict=True) if one != other)
        message = _("In “%(value)s” the day and month could be either way round. Write dates year first.")
        raise Unreadable(message % {"value": stamp.time[:40]}, stamp.row)
    return list(best)


def day(time: str, order: str = "ymd") -> date | None:
    with suppress(ValueError, OverflowError):
        found = _day(time, order)
        return found if found.year in YEARS else None
    return None


def _day(time: str, order: str) -> date:
    with suppress(ValueError):
        moment = datetime.fromisoformat(time)
        return (moment.astimezone(clock.BEIJING) if moment.tzinfo else moment).date()
    if serial := _SERIAL.fullmatch(time):
        return _EXCEL_EPOCH + timedelta(days=int(serial[1]))
    if compact := _COMPACT.fullmatch(time):
        return date(*map(int, compact.groups()))
    written = _CLOCK.sub("", time).lower()
    parts = re.findall("[0-9]+", written)
    if month := next((number for number, name in enumerate(_MONTHS, 1) if name in written), None):
        parts.insert(1, str(month))
        order = "dmy"
    first, _second, _third = parts
    if len(first) == 4:
        order = "ymd"
    year, month, day_of_month = (int(parts[order.index(part)]) for part in "ymd")
    return date(year + 2000 if year < 100 else year, month, day_of_month)
