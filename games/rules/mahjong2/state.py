"""A hand in progress."""

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Any

from games.rules.chance import Chance
from games.rules.mahjong.melds import Meld, tiles_of
from games.rules.mahjong.readings import Declared, Win
from games.rules.mahjong.tiles import Tile, without
from games.rules.mahjong2.wall import Wall


class Phase(StrEnum):
    FLOWERS = "flowers"
    """Dealt; opening flowers are being replaced."""
    PLAY = "play"
    """The active seat holds a tile too many."""
    CLAIM = "claim"
    """The active seat may claim the opponent's discard."""
    ROB = "rob"
    """The active seat may rob the opponent's added kong."""
    OVER = "over"


@dataclass(frozen=True)
class Player:
    concealed: tuple[Tile, ...]
    """In order, and including the drawn tile."""
    drawn: Tile | None = None
    melds: tuple[Meld, ...] = ()
    flowers: tuple[Tile, ...] = ()
    declared: Declared | None = None
    draws: int = 0
    """Ordinary draws and kong replacements."""
    discards: int = 0
    fled: bool = False

    @property
    def standing(self) -> tuple[Tile, ...]:
        """The concealed tiles apart from the drawn one."""
        return without(self.concealed, self.drawn) if self.drawn else self.concealed

    @property
    def melded(self) -> tuple[Tile, ...]:
        return tiles_of(self.melds)

    @property
    def open_tiles(self) -> tuple[Tile, ...]:
        return tiles_of(meld for meld in self.melds if meld.is_open)


@dataclass(frozen=True)
class Hand:
    chance: Chance
    self_draw_factor: int
    dealer: int
    dice: tuple[int, ...]
    wall: Wall
    players: tuple[Player, ...]
    active: int
    phase: Phase = Phase.FLOWERS
    clock: int = 0
    pool: tuple[Tile, ...] = ()
    offered: Tile | None = None
    """The discard or added tile that the active seat may take. It is in no hand, meld or pool."""
    passed: bool = False
    after_kong: bool = False
    """The drawn tile is a kong's replacement, with no flower in between."""
    win: Win | None = None
    """The active seat's, once the hand is over."""

    @property
    def player(self) -> Player:
        return self.players[self.active]

    @property
    def opponent(self) -> Player:
        return self.players[1 - self.active]

    def with_player(self, seat: int, **changes: Any) -> "Hand":
        players = list(self.players)
        players[seat] = replace(players[seat], **changes)
        return replace(self, players=tuple(players))
