"""The types of the views, events, choices and results that the mahjong games share."""

from typing import Literal, NotRequired, TypedDict

from games.rules.contract import Event, Json, Teller
from games.rules.mahjong.common.melds import MeldView
from games.rules.mahjong.common.readings import Declared
from games.rules.mahjong.common.state import Phase
from games.rules.mahjong.common.tiles import Tile

Manner = Literal["self_draw", "robbing", "discard"]
Claim = Literal["chow", "pung", "kong"]


class PlayerView(TypedDict):
    tiles: list[Tile | None]
    drawn: list[Tile | None]
    melds: list[MeldView]
    flowers: list[Tile]
    declared: Declared | None


class Wait(TypedDict):
    tile: Tile
    unseen: int | None
    """None in a room that has switched the counter off."""
    fans: int


class TableView(TypedDict):
    phase: Phase
    dealer: int
    active: int
    wall: list[int]
    pool: list[Tile]
    discarders: list[int]
    offered: Tile | None


class SharedView(TableView):
    """With four seats, the players and the waits have more fields."""

    players: list[PlayerView]
    waits: list[Wait]
    ready_discards: dict[Tile, list[Wait]]


class Choices(TypedDict):
    actions: list[Json]


class OwnTile(TypedDict):
    tile: Tile


class OwnTiles(TypedDict):
    tiles: list[Tile]


class DealEvent(TypedDict):
    type: Literal["deal"]
    dealer: int
    tiles: NotRequired[list[Tile]]


class SeatEvent(TypedDict):
    type: Literal["start", "declare"]
    seat: int


class DrawEvent(TypedDict):
    type: Literal["draw"]
    seat: int
    replacement: bool
    tile: NotRequired[Tile]


class TileEvent(TypedDict):
    type: Literal["flower", "discard", "add_kong"]
    seat: int
    tile: Tile


class ClaimEvent(TypedDict):
    type: Claim
    seat: int
    tiles: list[Tile]


class ConcealedKongEvent(TypedDict):
    type: Literal["concealed_kong"]
    seat: int
    tiles: NotRequired[list[Tile]]


class WinEvent(TypedDict):
    type: Literal["win"]
    seat: int
    tile: Tile
    self_drawn: bool


class WallEmptyEvent(TypedDict):
    type: Literal["wall_empty"]


class CountedFan(TypedDict):
    id: str
    value: int
    times: int


class TwoPlayerDetails(TypedDict):
    winner: int | None
    fans: list[CountedFan]
    total: int
    forfeit: NotRequired[int]


TurnEvent = SeatEvent | DrawEvent | TileEvent | ClaimEvent | ConcealedKongEvent | WallEmptyEvent
"""All but the deal and the win, which differ from game to game."""

tell: Teller[TurnEvent | WinEvent, OwnTile | OwnTiles] = Event
