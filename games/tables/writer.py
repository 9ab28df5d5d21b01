"""Group commit: one transaction, and so one wait for the disk, for the moves of many tables."""

import asyncio
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor

from django.db import DatabaseError, transaction

from bowang.core.database import borrowed_connection
from games.tables import log, queues, store
from games.tables.store import Commit

_thread = ThreadPoolExecutor(1, thread_name_prefix="writer")
# A broker that hangs must hold up no move.
_messenger = ThreadPoolExecutor(1, thread_name_prefix="messenger")


class Writer:
    def __init__(self, node: str) -> None:
        self._node = node
        self._waiting: list[tuple[Commit, asyncio.Future[None]]] = []
        self._flushing: asyncio.Task[None] | None = None

    def append(self, steps: Commit) -> asyncio.Future[None]:
        """Done once the rows are durable. After any error but `Conflict`, they may or may not be."""
        done = asyncio.get_running_loop().create_future()
        self._waiting.append((steps, done))
        if not self._flushing or self._flushing.done():
            self._flushing = asyncio.create_task(self._flush())
        return done

    async def _flush(self) -> None:
        while self._waiting:
            batch, self._waiting = self._waiting[: log.MOST_TABLES], self._waiting[log.MOST_TABLES :]
            commits = [steps for steps, _done in batch]
            errors = await asyncio.get_running_loop().run_in_executor(_thread, _write, commits, self._node)
            saved = [steps for steps, error in zip(commits, errors, strict=True) if not error]
            if hands := store.to_settle(saved):
                _messenger.submit(_settle_soon, hands)
            for (_steps, done), error in zip(batch, errors, strict=True):
                if done.cancelled():
                    continue
                if error:
                    done.set_exception(error)
                else:
                    done.set_result(None)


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
        queues.settle_soon(*hands)
