"""Parse a bill's amounts and ids, as a provider wrote them or a spreadsheet rewrote them."""

import re
from collections.abc import Iterable

from bowang.core import text

_SIMPLIFIED = str.maketrans(
    "戶訂單號額時間狀態類業務寶實請貨幣種總數計筆終匯彙細應結",
    "户订单号额时间状态类业务宝实请货币种总数计笔终汇汇细应结",
)
_CURRENCY = re.compile(r"CN¥|CNY|RMB|[¥元?\s']")
_AMOUNTS = [
    re.compile(r"([0-9]{0,10}|[1-9][0-9]{0,2}(?:,[0-9]{3}){1,2})(?:\.([0-9]{1,2})(?:0{2,6})?)?"),
    re.compile(r"([0-9]{1,10}|[1-9][0-9]{0,2}(?:\.[0-9]{3}){1,2}),([0-9]{1,2})"),
]
_EXPONENT = re.compile(r"[0-9](?:[.,][0-9]+)?E\+?[0-9]{1,3}", re.IGNORECASE)
_FORMATTED = re.compile(r"[0-9]{1,3}(?:,[0-9]{3})+(?:\.0+)?|[0-9]+\.0+")
_EXCEL_DIGITS = 15
_LONGEST = 200
"""More than any id, amount or line of totals."""


def plain(cell: str) -> str:
    """Without full-width forms, or the backtick, tab or ="…" that kept it text."""
    cell = cell[:_LONGEST].strip()
    if not (cell.isascii() and cell.isprintable()):
        cell = text.narrow(" ".join(cell.split()))[:_LONGEST].translate(_SIMPLIFIED)
    if cell.startswith('="') and cell.endswith('"'):
        cell = cell[2:-1]
    return cell.lstrip("`' ").rstrip()


def spelled(words: str) -> str:
    """A pattern that also matches what Big5 leaves of simplified Chinese: a ? for each character it lacks."""
    return "".join(each if each.encode("cp950", "ignore") else f"[{each}?]" for each in words)


def amount(cell: str) -> int | None:
    """In fen, without its sign. None also for 1.234, which may be one yuan or a thousand."""
    digits = _CURRENCY.sub("", plain(cell).upper()).strip("()+-−")
    for pattern in _AMOUNTS:
        if digits and (found := pattern.fullmatch(digits)):
            return int(re.sub("[.,]", "", found[1]) + (found[2] or "").ljust(2, "0"))
    return None


class Ids:
    """A column of ids. Excel keeps 15 digits of any that it takes for a number."""

    def __init__(self, column: Iterable[str]) -> None:
        # If it has spared one, another that ends in a nought or two may really do so.
        self._spared = any(self._tail(cell).strip("0") for cell in column)

    def read(self, cell: str) -> str | None:
        """None if it has been rounded."""
        tail = self._tail(cell)
        if tail and not tail.strip("0") and (len(tail) > 4 or not self._spared):
            return None
        return None if _EXPONENT.fullmatch(plain(cell)) else self._id(cell)

    @staticmethod
    def _id(cell: str) -> str:
        value = plain(cell)
        return value.partition(".")[0].replace(",", "") if _FORMATTED.fullmatch(value) else value

    def _tail(self, cell: str) -> str:
        is_guarded = cell.startswith(("`", "'", "=", "\t")) or cell.endswith("\t")
        return value[_EXCEL_DIGITS:] if not is_guarded and (value := self._id(cell)).isdigit() else ""
