"""All chance in a hand, derived from its seed. The format is in docs/reference/fair-deals.md."""

import hashlib
import hmac
import struct
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import count
from typing import TypeVar

__all__ = ["Chance", "Stream"]

T = TypeVar("T")

VERSION = 1
_WORDS = 2**32


@lru_cache(maxsize=4096)
def commitment(seed: str) -> str:
    """The hash that is published before the players add their own bytes. Every frame repeats it."""
    return hashlib.sha256(bytes.fromhex(seed)).hexdigest()


class Stream:
    """Unbiased draws from HMAC-SHA256 in counter mode."""

    def __init__(self, key: bytes, label: str) -> None:
        self._words = self._generate(key, label)

    @staticmethod
    def _generate(key: bytes, label: str) -> Iterator[int]:
        # Unlike `hmac.digest`, this keeps the interpreter's lock, which another thread would take.
        keyed = hmac.new(key, f"{label}:".encode(), "sha256")
        for counter in count():
            block = keyed.copy()
            block.update(b"%d" % counter)
            yield from struct.unpack(">8I", block.digest())

    def below(self, bound: int) -> int:
        unbiased = _WORDS - _WORDS % bound
        word = next(self._words)
        while word >= unbiased:
            word = next(self._words)
        return word % bound

    def shuffled(self, items: Iterable[T]) -> list[T]:
        result = list(items)
        for last in range(len(result) - 1, 0, -1):
            other = self.below(last + 1)
            result[last], result[other] = result[other], result[last]
        return result


@dataclass(frozen=True)
class Chance:
    key: bytes = field(repr=False)

    @classmethod
    def mix(cls, seed: str, entropy: Sequence[str]) -> "Chance":
        """Join the server's seed with each seat's bytes, all in hex."""
        message = f"bowang/{VERSION}/" + ",".join(entropy)
        return cls(hmac.digest(bytes.fromhex(seed), message.encode(), "sha256"))

    def secret(self, label: str) -> str:
        """32 bytes in hex, such as a salt, that can be shown without giving away anything else."""
        return hmac.digest(self.key, f"secret/{label}".encode(), "sha256").hex()

    def stream(self, label: str) -> Stream:
        """The same label always gives the same draws, and says nothing about any other label's."""
        return Stream(self.key, label)
