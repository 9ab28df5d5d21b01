"""Choose the faults of a `bench/chaos` run, and their order."""

from random import Random
from typing import NamedTuple

KINDS = ("node", "worker", "redis", "postgresql")


class Fault(NamedTuple):
    number: int
    kind: str
    node: int
    seconds: float
    """Until it is started again."""

    def __str__(self) -> str:
        return f"fault {self.number} ({self.kind} down for {self.seconds:.1f} s)"


def plan(seed: int, count: int) -> list[Fault]:
    """Each round has one of every kind. In every third, one kind in turn outlasts a lease and most turns."""
    chance = Random(seed)
    faults: list[Fault] = []
    for lap in range(count // len(KINDS) + 1):
        long = KINDS[(seed + lap // 3) % len(KINDS)] if lap % 3 == 1 else None
        for kind in chance.sample(KINDS, len(KINDS)):
            seconds = chance.uniform(9, 18) if kind == long else chance.uniform(0, 1)
            faults.append(Fault(len(faults) + 1, kind, chance.randrange(2), seconds))
    return faults[:count]
