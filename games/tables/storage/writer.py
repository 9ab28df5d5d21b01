"""Group commit: one transaction, and so one wait for the disk, for the moves of many tables."""

import asyncio
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor

from django.db import DatabaseError, transaction

from bowang.core.db.database import borrowed_connection
from bowang.core.db.grouping import Grouper
from games.tables import enqueue
from games.tables.storage import log, store
from games.tables.storage.store import Commit

_thread = ThreadPoolExecutor(1, thread_name_prefix="writer")
# A broker that hangs must hold up no move.
_messenger = ThreadPoolExecutor(1, thread_name_prefix="messenger")


class Writer:
    def __init__(self, node: str) -> None:
        self._node = node
        self._grouper: Grouper[Commit, None] = Grouper(self._commit, most=log.MOST_TABLES)

    def append(self, steps: Commit) -> asyncio.Future[None]:
        """Done once the rows are durable. After any error but `Conflict`, they may or may not be."""
        return self._grouper.add(steps)

    async def _commit(self, commits: list[Commit]) -> Sequence[Exception | None]:
        errors = await asyncio.get_running_loop().run_in_executor(_thread, _write, commits, self._node)
        saved = [steps for steps, error in zip(commits, errors, strict=True) if not error]
        if hands := store.to_settle(saved):
            _messenger.submit(_settle_soon, hands)
        return errors


def _write(commits: list[Commit], node: str) -> Sequence[Exception | None]:
    try:
        with borrowed_connection(), transaction.atomic():
            errors = store.append_many(commits, node=node)
            if transaction.get_rollback():
                # A full disk can undo the whole transaction, which Django would then leave in silence.
                raise DatabaseError("the transaction was rolled back")
            return errors
    except Exception as error:
        return [error] * len(commits)


def _settle_soon(hands: list[str]) -> None:
    with borrowed_connection():
        enqueue.settle_soon(*hands)
