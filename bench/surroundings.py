"""Spare ports and a clean environment, for the halls that benchmarks and tests start."""

import os
import secrets
import socket
from contextlib import suppress


def clean_environment() -> dict[str, str]:
    """Without the settings of an operator's own hall, whose data and providers must never be touched."""
    return {
        name: value
        for name, value in os.environ.items()
        if not name.startswith("BOWANG_") and name not in ("DATABASE_URL", "REDIS_URL")
    }


def spare_port() -> int:
    """Below the range of outgoing connections, one of which could take it while its server is down."""
    while True:
        with (
            suppress(OSError),
            socket.create_server(("127.0.0.1", 20_000 + secrets.randbelow(12_000))) as probe,
        ):
            return int(probe.getsockname()[1])
