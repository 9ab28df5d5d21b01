"""Record what the players were sent, for `proof` to compare with the database."""

from collections import Counter
from dataclasses import dataclass, field

from games.rules.contract import Json


@dataclass
class Hand:
    game: str
    began: str
    """After which fault."""
    ended: str = ""
    acknowledged: dict[int, list[Json]] = field(default_factory=dict)
    """By seat, in order."""


@dataclass
class Journal:
    fault: str = "the start"
    """The latest."""
    closing: bool = False
    hands: dict[str, Hand] = field(default_factory=dict)
    moves: Counter[str] = field(default_factory=Counter)
    """Acknowledged, by node."""
    mishaps: Counter[str] = field(default_factory=Counter)
    """What a client is expected to cope with."""
    problems: list[str] = field(default_factory=list)

    def complain(self, problem: str) -> None:
        self.problems.append(f"after {self.fault}: {problem}")

    def finished(self) -> Counter[str]:
        return Counter(hand.game for hand in self.hands.values() if hand.ended)
