"""The state of one hand of Pao De Kuai."""

from dataclasses import dataclass
from typing import Literal

from games.rules.cards import Card
from games.rules.climbing.common.tricks import Tricks
from games.rules.climbing.paodekuai.options import Rules

Phase = Literal["deal", "play", "over"]


@dataclass(frozen=True)
class PaoDeKuaiState:
    rules: Rules
    tricks: Tricks
    aside: tuple[Card, ...] = ()
    """The third hand, which two players never see."""
    opener: Card | None = None
    """A card that the first lead must include."""
    clock: int = 0
    """0 while the cards are being dealt."""

    @property
    def phase(self) -> Phase:
        return "over" if self.tricks.out else "play" if self.clock else "deal"

    @property
    def required(self) -> Card | None:
        return None if self.tricks.history else self.opener

    @property
    def must_guard(self) -> bool:
        """下家报单: the next seat has one card."""
        cards = self.tricks.cards
        return len(cards[(self.tricks.active + 1) % len(cards)]) == 1
