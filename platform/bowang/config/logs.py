"""The log formatters that the settings name. No message can forge a record or show a secret."""

import asyncio
import json
import logging
import re
from collections.abc import Collection
from datetime import UTC, datetime

_HIDDEN = "[hidden]"
# A password in a URL, a bearer token, and the links that create the first admin and carry an account.
_CREDENTIALS = re.compile(r"(://[^\s:/@]*:)[^\s/]+(?=@)|(Bearer |/first-admin/|/carry/)[\w.~+=-]+")
_CONTROLS = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028\u2029]")


def is_a_fault(record: logging.LogRecord) -> bool:
    """Django cancels a request whose client has gone, and asyncio may report that as an uncaught error."""
    return not (record.exc_info and isinstance(record.exc_info[1], asyncio.CancelledError))


class _Discreet(logging.Formatter):
    def __init__(self, secrets: Collection[str]) -> None:
        super().__init__()
        self._secrets = sorted(secrets, key=len, reverse=True)

    def hide(self, text: str) -> str:
        for secret in self._secrets:
            text = text.replace(secret, _HIDDEN)
        return _CREDENTIALS.sub(lambda found: (found[1] or found[2]) + _HIDDEN, text)

    def traceback(self, record: logging.LogRecord) -> str:
        return self.hide(self.formatException(record.exc_info)) if record.exc_info else ""


class Text(_Discreet):
    """A line for each record, and any traceback indented under it."""

    def format(self, record: logging.LogRecord) -> str:
        head = f"{self.formatTime(record)} {record.levelname} {record.name}: {self.hide(record.getMessage())}"
        lines = [head, *self.traceback(record).splitlines()]
        return "\n  ".join(_CONTROLS.sub(lambda found: ascii(found[0])[1:-1], line) for line in lines)


class Json(_Discreet):
    def format(self, record: logging.LogRecord) -> str:
        fields = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname,
            "logger": record.name,
            "message": self.hide(record.getMessage()),
        }
        if traceback := self.traceback(record):
            fields["traceback"] = traceback
        return json.dumps(fields)
