"""A list that features add to at start-up, for the sidebar, the opening page and the like."""

from bisect import insort
from collections.abc import Iterator
from typing import Generic, TypeVar

T = TypeVar("T")


class Registry(Generic[T]):
    """Entries come out by position, lowest first, whichever feature was imported first."""

    def __init__(self) -> None:
        self._entries: list[tuple[int, T]] = []

    def add(self, position: int, entry: T) -> None:
        insort(self._entries, (position, entry), key=lambda each: each[0])

    def __iter__(self) -> Iterator[T]:
        return (entry for _position, entry in self._entries)
