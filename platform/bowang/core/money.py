"""Format prices, which are whole numbers of a currency's minor unit."""

import re

from bowang.core import text

SYMBOLS = {
    "CNY": "¥",
    "HKD": "HK$",
    "TWD": "NT$",
    "SGD": "S$",
    "MYR": "RM",
    "USD": "US$",
    "CAD": "CA$",
    "AUD": "A$",
    "EUR": "€",
    "GBP": "£",
}
"""Each has a hundred minor units."""

CURRENCIES = [(code, code) for code in SYMBOLS]

_TYPED = re.compile(r"([+-]?)([0-9]{1,9}|[0-9]{1,3}(?:,[0-9]{3}){1,2})(?:\.([0-9]{1,2}))?")


def hundredths(typed: str) -> int | None:
    """Of a number as people type it, such as ￥1,029。9. None if nothing is typed, or else ValueError."""
    plain = "".join(text.folded(typed).split()).replace("−", "-").replace("。", ".").strip("¥元")
    if not plain:
        return None
    if not (found := _TYPED.fullmatch(plain)):
        raise ValueError(typed)
    return int(found[1] + found[2].replace(",", "") + (found[3] or "").ljust(2, "0"))


def decimal(minor: int) -> str:
    return f"{'-' if minor < 0 else ''}{abs(minor) // 100}.{abs(minor) % 100:02}"


def shown(minor: int, currency: str) -> str:
    return SYMBOLS.get(currency, f"{currency} ") + decimal(minor)
