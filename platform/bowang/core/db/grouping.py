"""Batch concurrent work, as a statement or a commit costs about the same for any number of rows."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from typing import Generic, TypeVar

from django.db import OperationalError

Item = TypeVar("Item")
Result = TypeVar("Result")


class Grouper(Generic[Item, Result]):
    """Nobody waits for a batch to fill: each is whatever came while the last was being done."""

    def __init__(
        self, work: Callable[[list[Item]], Awaitable[Sequence[Result | Exception]]], *, most: int
    ) -> None:
        self._work, self._most = work, most
        self._waiting: list[tuple[Item, asyncio.Future[Result]]] = []
        self._working: asyncio.Task[None] | None = None

    def add(self, item: Item) -> asyncio.Future[Result]:
        done = asyncio.get_running_loop().create_future()
        self._waiting.append((item, done))
        if not self._working or self._working.done():
            self._working = asyncio.create_task(self._work_through())
        return done

    async def _work_through(self) -> None:
        while self._waiting:
            batch, self._waiting = self._waiting[: self._most], self._waiting[self._most :]
            try:
                results = await self._work([item for item, _done in batch])
            except Exception as error:
                results = [error] * len(batch)
            for (_item, done), result in zip(batch, results, strict=True):
                if done.cancelled():
                    continue
                if isinstance(result, Exception):
                    done.set_exception(result)
                else:
                    done.set_result(result)


def together_or_alone(
    work: Callable[[Sequence[Item]], Sequence[Result] | None], items: Sequence[Item]
) -> list[Result | Exception | None]:
    """One that fails holds up no other. `work` must leave nothing half done when it fails."""
    try:
        results = work(items) if items else []
        return [None] * len(items) if results is None else list(results)
    except Exception as error:
        # The database itself is in trouble, and would be for each.
        if len(items) == 1 or isinstance(error, OperationalError):
            return [error] * len(items)
    return [result for item in items for result in together_or_alone(work, [item])]
