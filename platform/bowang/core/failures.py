"""One line in place of a traceback, when a disk, a file or the database fails a command. `cli` calls this."""

import errno
import sqlite3
from collections.abc import Iterator

from django.db import InterfaceError, OperationalError

from bowang.core.db import corruption

NO_ROOM = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)
_MAKE_ROOM = "Free some space on the disk, and try again."
_ADVICE: dict[type, str] = {
    PermissionError: " Check its owner and permissions.",
    IsADirectoryError: " Move it away.",
}


def explain(error: BaseException) -> str | None:
    """None for a fault in the code, which deserves its traceback."""
    # The first failure says most: tidying up after it often fails too.
    return next(filter(None, map(_explain_one, reversed(list(_chain(error))))), None)


def _chain(error: BaseException | None) -> Iterator[BaseException]:
    while error:
        yield error
        error = error.__cause__ or (None if error.__suppress_context__ else error.__context__)


def _explain_one(error: BaseException) -> str | None:
    reason = " ".join(str(error).split())
    if corruption.is_shown_by(error):
        return corruption.complaint(reason)
    # A full disk is an I/O error to SQLite, unless it is met in the middle of a write.
    if corruption.sqlite_code(error) in (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR):
        return f"cannot write to the database ({reason}). {_MAKE_ROOM} If there is room, check the disk."
    if isinstance(error, OperationalError | InterfaceError | sqlite3.OperationalError):
        return f"cannot use the database ({reason})."
    if isinstance(error, OSError) and error.errno in NO_ROOM:
        return f"cannot write to the disk ({error.strerror}). {_MAKE_ROOM}"
    if isinstance(error, OSError) and error.filename:
        advice = _ADVICE.get(type(error), "")
        return f"cannot use {error.filename2 or error.filename} ({error.strerror}).{advice}"
    return None
