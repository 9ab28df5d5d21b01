"""Prices, as whole numbers of a currency's minor unit."""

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


def decimal(minor: int) -> str:
    return f"{'-' if minor < 0 else ''}{abs(minor) // 100}.{abs(minor) % 100:02}"


def shown(minor: int, currency: str) -> str:
    return SYMBOLS.get(currency, f"{currency} ") + decimal(minor)
