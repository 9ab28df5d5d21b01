"""The expert bot's assessment of a decision. It plays by this, and the coach explains by it."""

from abc import ABC, abstractmethod
from functools import cached_property
from typing import ClassVar

from games.bots.betting.holdem import ranges
from games.bots.betting.holdem.equity import equity
from games.bots.betting.holdem.spot import Spot


class Judgement(ABC):
    """A margin is above 0 where a play gains, and is measured like a chance: 0.05 is a close call."""

    run_outs: ClassVar[int]

    def __init__(self, spot: Spot) -> None:
        self.spot = spot

    @cached_property
    def ranges(self) -> dict[int, ranges.Range]:
        return {rival: ranges.read(self.spot, rival) for rival in self.spot.rivals}

    @cached_property
    def equity(self) -> float:
        return equity(self.spot, list(self.ranges.values()), self.run_outs)

    @abstractmethod
    def staying(self) -> float:
        """The margin of checking or calling, over folding."""

    @abstractmethod
    def raising(self, total: int) -> float:
        """The margin of a raise to this total, made for the hand's own worth."""

    @abstractmethod
    def size(self) -> float:
        """Of a raise here, as a share of the pot. It never depends on the hand, which it would give away."""

    @abstractmethod
    def bluffing(self) -> float:
        """How often to raise without the hand for it."""
