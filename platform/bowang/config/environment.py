"""Read and check environment variables for the settings. Each mistake gets one clear line."""

import ipaddress
import math
import os
import re
import sqlite3
import unicodedata
import zoneinfo
from pathlib import Path
from typing import Any, TypeVar

import environ
from django.core.exceptions import ImproperlyConfigured

from bowang.core.db.sqlite3.direct import INIT_COMMAND

Number = TypeVar("Number", int, float)


def text(name: str, default: str = "") -> str:
    return os.environ.get(name, "").strip() or default


def number(name: str, default: Number, most: float = math.inf) -> Number:
    try:
        value = type(default)(unicodedata.normalize("NFKC", text(name, str(default))))
    except ValueError:
        value = -1
    if not 0 <= value <= most or not math.isfinite(value):
        kind = "a whole number" if isinstance(default, int) else "a number"
        span = "0 or more" if most == math.inf else f"0 to {most}"
        raise ImproperlyConfigured(f"{name} must be {kind}, {span}.")
    return value


def time_zone(name: str, default: str) -> str:
    try:
        return zoneinfo.ZoneInfo(text(name, default)).key
    except (ValueError, OSError, zoneinfo.ZoneInfoNotFoundError):
        raise ImproperlyConfigured(f"{name} must name a time zone, such as {default}.") from None


def choice(name: str, *choices: str) -> str:
    """The first is the default."""
    if (value := text(name, choices[0]).lower()) not in choices:
        raise ImproperlyConfigured(f"{name} must be {' or '.join(choices)}.")
    return value


def networks(name: str) -> list[ipaddress.IPv4Network | ipaddress.IPv6Network]:
    items = unicodedata.normalize("NFKC", text(name)).replace(",", " ").split()
    try:
        found = [ipaddress.ip_network(item, strict=False) for item in items]
    except ValueError:
        raise ImproperlyConfigured(
            f"{name} must list addresses or networks, such as 127.0.0.1,10.0.5.0/24."
        ) from None
    if any(network.prefixlen == 0 for network in found):
        raise ImproperlyConfigured(f"{name} cannot be every address: any visitor could then pose as another.")
    return found


def token(name: str) -> str:
    if (value := text(name)) and not re.fullmatch(r"[!-~]{16,}", value):
        raise ImproperlyConfigured(f"{name} must be 16 or more ASCII characters, with no spaces.")
    return value


def secrets() -> list[str]:
    """What the log must not show. Hiding a very short value would only garble it."""
    values = (
        text(name) for name in os.environ if re.fullmatch(r"BOWANG_\w*(KEY|PASSPHRASE|SECRET|TOKEN)", name)
    )
    return [value for value in values if len(value) >= 8]


def database(home: Path) -> dict[str, Any]:
    url = text("DATABASE_URL")
    if not url:
        if sqlite3.sqlite_version_info < (3, 35):
            raise ImproperlyConfigured(f"SQLite 3.35 or newer is needed, not {sqlite3.sqlite_version}.")
        return {
            "ENGINE": "bowang.core.db.sqlite3",
            "NAME": home / "hall.sqlite3",
            "CONN_MAX_AGE": None,
            "OPTIONS": {"transaction_mode": "IMMEDIATE", "timeout": 20, "init_command": INIT_COMMAND},
        }
    if not url.startswith(("postgres://", "postgresql://")):
        raise ImproperlyConfigured("DATABASE_URL must start with postgresql://. Leave it unset for SQLite.")
    config: dict[str, Any] = environ.Env.db_url_config(url)
    # Only a hall on PostgreSQL pays for loading its driver.
    from bowang.core.db.pool import RECOVERY

    config.setdefault("OPTIONS", {})["pool"] = {"min_size": 2, "max_size": 16, "timeout": 10, **RECOVERY}
    return config | {"CONN_HEALTH_CHECKS": True}


def redis_url() -> str:
    url = text("REDIS_URL")
    if url and not text("DATABASE_URL"):
        raise ImproperlyConfigured("REDIS_URL needs PostgreSQL: set DATABASE_URL too.")
    if url and not url.startswith(("redis://", "rediss://")):
        raise ImproperlyConfigured("REDIS_URL must start with redis:// or rediss://.")
    return url
