"""The state of one hand of Guandan."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from games.rules.cards import Card
from games.rules.climbing.common.tricks import Tricks
from games.rules.climbing.guandan.levels import Standing
from games.rules.climbing.guandan.options import Rules


class Phase(StrEnum):
    DEAL = "deal"
    TRIBUTE = "tribute"
    RETURN = "return"
    PLAY = "play"
    OVER = "over"


class Tribute(NamedTuple):
    payer: int
    card: Card | None = None
    receiver: int | None = None
    """None until every tribute is paid. Till then the card lies on the table."""
    returned: Card | None = None


@dataclass(frozen=True)
class GuandanState:
    rules: Rules
    standing: Standing
    level: str
    tricks: Tricks
    phase: Phase = Phase.DEAL
    tributes: tuple[Tribute, ...] = ()
    resisted: tuple[int, ...] = ()
    """The seats that owed tribute and were let off (抗贡)."""
    turns: int = 0
    """The plays and passes so far."""
    clock: int = 0
