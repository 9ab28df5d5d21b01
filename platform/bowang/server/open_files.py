"""Raise the limit on open files, for `serve` and `worker`. Each socket and SQLite connection counts."""

import logging
import sys

logger = logging.getLogger(__name__)

_WANTED = 2**20
_FEW = 4096

if sys.platform == "win32":

    def raise_limit() -> None:
        """Neither kind counts against a limit there."""

else:
    import resource

    def raise_limit() -> None:
        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        if soft == resource.RLIM_INFINITY:
            return
        wanted = _WANTED if hard == resource.RLIM_INFINITY else min(hard, _WANTED)
        while wanted > soft:
            try:
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
                soft = wanted
            except (ValueError, OSError):
                # macOS reports no hard limit, and yet refuses more than its kern.maxfilesperproc.
                wanted //= 2
        if soft < _FEW:
            logger.warning(
                "This process may open only %d files, which a crowd would use up. "
                "Raise the hard limit: `ulimit -Hn`, or LimitNOFILE under systemd.",
                soft,
            )
