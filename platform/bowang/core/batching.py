"""Split a long list into batches. `itertools.batched` needs Python 3.12."""

from collections.abc import Iterator, Sequence
from typing import TypeVar

Item = TypeVar("Item")


def batches(items: Sequence[Item], size: int = 500) -> Iterator[Sequence[Item]]:
    """By default, small enough for one query, and for a write that keeps no table waiting."""
    return (items[start : start + size] for start in range(0, len(items), size))
