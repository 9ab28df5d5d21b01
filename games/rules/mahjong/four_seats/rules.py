"""The hooks that each four-seat game implements: its waits, scoring and payments."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import ClassVar, Generic

from games.rules.contract import Json, Step
from games.rules.mahjong.common.fans import Fan
from games.rules.mahjong.common.readings import Win
from games.rules.mahjong.common.tiles import Tile
from games.rules.mahjong.four_seats.payloads import Objection, WaitWorth
from games.rules.mahjong.four_seats.state import F, KongKind, Won

Waits = tuple[Tile, ...]


class Rules(ABC, Generic[F]):
    fans: ClassVar[Mapping[str, Fan]]
    stacks: ClassVar[int]
    """Of the whole wall."""
    chows: ClassVar[bool]
    winners: ClassVar[int]
    """How many end the hand. With one, a discard goes to the first in turn who wants it (截和)."""
    shows_kongs: ClassVar[bool]
    """Whether the others see what a concealed kong is made of."""
    forfeit: ClassVar[int]
    """What a leaver pays each player who stays."""

    @abstractmethod
    def waits(self, hand: F, seat: int) -> Waits:
        """The kinds that complete the seat's standing tiles."""

    @abstractmethod
    def ready_discards(self, hand: F) -> Mapping[Tile, Waits]:
        """Each discard that leaves the active seat ready, with its waits."""

    @abstractmethod
    def score(self, hand: F, seat: int, win: Win) -> Mapping[str, int]:
        """How often each fan counts."""

    @abstractmethod
    def hint(self, hand: F, seat: int, win: Win) -> WaitWorth:
        """What a player is told that a wait is worth."""

    @abstractmethod
    def objection(self, hand: F, seat: int, win: Win) -> Objection | None:
        """None if this complete hand may win."""

    @abstractmethod
    def pay_wins(self, hand: F, wins: Sequence[Won]) -> Step[F]:
        """For all who win on one tile. They are not yet among the hand's `wins`."""

    @abstractmethod
    def carry(self, hand: F) -> Json: ...

    def unwanted(self, hand: F, seat: int) -> str | None:
        """A suit that the seat may not meld, and must discard before any other."""
        return None

    def pay_kong(self, hand: F, kind: KongKind, source: int | None) -> Step[F]:
        """The active seat has made a `kong` of `source`'s discard, a `concealed_kong` or an `add_kong`."""
        return Step(hand)

    def note_pass(self, hand: F, seat: int, win: Win) -> F:
        """The seat could have won on the tile on offer."""
        return hand

    def settle_wall_end(self, hand: F) -> Step[F]:
        return Step(hand)
