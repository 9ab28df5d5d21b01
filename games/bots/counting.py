"""Probabilities about unseen cards, for the bots of card games."""

from functools import lru_cache
from math import comb


@lru_cache(maxsize=2**14)
def at_least(wanted: int, copies: int, drawn: int, pool: int) -> float:
    """The chance that `drawn` cards of a `pool` hold `wanted` of the `copies` in it. 0 and 1 are exact."""
    if wanted <= 0:
        return 1
    ways = (
        comb(copies, got) * comb(pool - copies, drawn - got) for got in range(wanted, min(copies, drawn) + 1)
    )
    return sum(ways) / comb(pool, drawn)
