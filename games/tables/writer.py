"""Group commit: one transaction, and so one wait for the disk, for the moves of many tables."""

import asyncio
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor

from django.db import DatabaseError, transaction

from bowang.core.database import borrowed_connection
from games.tables import store
from games.tables.machine import Applied

_thread = ThreadPoolExecutor(1, thread_name_prefix="writer")


class Writer:
    def __init__(self) -> None:
        self._waiting: list[tuple[Sequence[Applied], asyncio.Future[None]]] = []
        self._flushing: asyncio.Task[None] | None = None

    async def append(self, steps: Sequence[Applied]) -> None:
        """Returns once the rows are durable. After any error but `Conflict`, they may or may not be."""
        done = asyncio.get_running_loop().create_future()
        self._waiting.append((steps, done))
        if not self._flushing or self._flushing.done():
            self._flushing = asyncio.create_task(self._flush())
        await done

    async def _flush(self) -> None:
        while self._waiting:
            # In table order, so that two nodes' batches cannot deadlock.
            batch, self._waiting = sorted(self._waiting, key=lambda item: item[0][0].after.id), []
            commits = [steps for steps, _done in batch]
            errors = await asyncio.get_running_loop().run_in_executor(_thread, _write, commits)
            for (_steps, done), error in zip(batch, errors, strict=True):
                if done.cancelled():
                    continue
                if error:
                    done.set_exception(error)
                else:
                    done.set_result(None)


def _write(commits: list[Sequence[Applied]]) -> Sequence[Exception | None]:
    try:
        with borrowed_connection(), transaction.atomic():
            errors = [_attempt(steps) for steps in commits]
            if transaction.get_rollback():
                # A full disk can undo the whole transaction, which Django would then leave in silence.
                raise DatabaseError("the transaction was rolled back")
            return errors
    except Exception as error:
        return [error] * len(commits)


def _attempt(steps: Sequence[Applied]) -> Exception | None:
    """Each table has its own savepoint, so its failure is its alone."""
    try:
        store.append(steps)
    except Exception as error:
        return error
    return None
