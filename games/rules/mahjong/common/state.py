"""The state of one hand of mahjong, which each game extends."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Any, ClassVar, Self, TypeVar

from games.rules.chance import Chance
from games.rules.mahjong.common.melds import Meld, tiles_of
from games.rules.mahjong.common.readings import Declared, Win
from games.rules.mahjong.common.shapes import ready_discards, remembered_waits
from games.rules.mahjong.common.tiles import Tile, without
from games.rules.mahjong.common.wall import Wall
from games.rules.values import changed


class Phase(StrEnum):
    FLOWERS = "flowers"
    """Dealt; opening flowers are being replaced."""
    DEAL = "deal"
    """Dealt, in a game with no flowers."""
    EXCHANGE = "exchange"
    """The seats choose tiles to swap."""
    VOID = "void"
    """Every seat chooses a suit to do without (定缺)."""
    PLAY = "play"
    """The active seat holds a tile too many."""
    CLAIM = "claim"
    """A discard may be claimed: with two seats, by the active one."""
    ROB = "rob"
    """An added kong may be robbed, likewise."""
    FISHING = "fishing"
    """The wall is used up, and the active seat turns up other tiles."""
    OVER = "over"


TAKING_TURNS = (Phase.PLAY, Phase.CLAIM, Phase.ROB)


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
        return tiles_of(self.melds) if self.melds else ()

    @property
    def open_tiles(self) -> tuple[Tile, ...]:
        return tiles_of([meld for meld in self.melds if meld.is_open])


@dataclass(frozen=True, kw_only=True)
class MahjongState:
    """Each game extends this with what is its own."""

    distinct_pairs: ClassVar[bool] = False
    """Whether seven pairs must all differ."""
    heavenly_ready: ClassVar[bool] = False
    """Whether declaring with the first discard (天听) is told apart."""

    chance: Chance
    dealer: int
    wall: Wall
    players: tuple[Player, ...]
    active: int
    phase: Phase
    clock: int = 0
    pool: tuple[Tile, ...] = ()
    discarders: tuple[int, ...] = ()
    """Whose each tile of the pool was."""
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

    @property
    def face_up(self) -> tuple[Tile, ...]:
        return self.pool + tiles_of([meld for each in self.players for meld in each.melds if meld.is_open])

    def seats_from(self, first: int) -> list[int]:
        """In the order of play."""
        return [(first + step) % len(self.players) for step in range(len(self.players))]

    def seen_by(self, seat: int) -> tuple[Tile | None, ...]:
        """Every tile that this seat can see."""
        player = self.players[seat]
        own_kongs = tiles_of([meld for meld in player.melds if not meld.is_open])
        return (*self.face_up, *own_kongs, *player.concealed, self.offered)

    def unseen(self, seat: int, tile: Tile) -> int:
        """The copies of a kind that this seat cannot see."""
        return 4 - self.seen_by(seat).count(tile)

    @property
    def ready_discards(self) -> tuple[tuple[Tile, tuple[Tile, ...]], ...]:
        """Each discard that leaves the active seat ready, with its waits."""
        player = self.player
        return ready_discards(player.concealed, player.melded, self.distinct_pairs)

    def waits(self, standing: tuple[Tile, ...], melded: tuple[Tile, ...]) -> tuple[Tile, ...]:
        return remembered_waits(standing, melded, self.distinct_pairs)

    def with_player(self, seat: int, **changes: Any) -> Self:
        players = list(self.players)
        players[seat] = changed(players[seat], **changes)
        return changed(self, players=tuple(players))


H = TypeVar("H", bound=MahjongState)
