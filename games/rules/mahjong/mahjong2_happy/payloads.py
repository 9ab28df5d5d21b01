"""The types of happy mahjong's views, events, choices and results, for mypy and the scripts."""

from typing import Literal, NotRequired, TypedDict

from games.rules.contract import Event, Json, Teller
from games.rules.mahjong.common.payloads import (
    DealEvent,
    Manner,
    OwnTiles,
    SharedView,
    TurnEvent,
    TwoPlayerDetails,
    WinEvent,
)
from games.rules.mahjong.common.tiles import Tile

Trade = Literal["exchange", "triplet"]


class OfferView(TypedDict):
    type: Literal["triplet", "rub"]
    tile: Tile | None


class Sea(TypedDict):
    tiles: list[Tile | None]
    tries: int


class View(SharedView):
    bonus: Tile
    giving: list[Tile] | None
    offer: OfferView | None
    sea: Sea | None


class Give(TypedDict):
    """An action that names some of one's tiles. There are too many ways to list them."""

    type: Trade
    tiles: list[Tile]
    least: int
    most: int


class Choices(TypedDict):
    actions: list[Json]
    give: NotRequired[Give]


class BonusDealEvent(DealEvent):
    bonus: Tile


class ExchangeEvent(TypedDict):
    type: Literal["exchange"]


class ChosenEvent(TypedDict):
    type: Literal["chosen"]
    tiles: list[Tile]


class SwapEvent(TypedDict):
    type: Literal["swap"]
    gave: list[Tile]
    took: list[Tile]


class NoSwapEvent(TypedDict):
    type: Literal["declined", "none_left"]


class FishingEvent(TypedDict):
    type: Literal["fishing", "miss"]
    seat: int


class FishEvent(TypedDict):
    type: Literal["fish"]
    seat: int
    place: int
    tile: Tile


class Details(TwoPlayerDetails):
    by: NotRequired[Manner | Literal["fishing"]]


PublicEvent = BonusDealEvent | ExchangeEvent | TurnEvent | WinEvent | FishingEvent | FishEvent
SecretEvent = ChosenEvent | SwapEvent | NoSwapEvent
"""Only the seat itself is told."""
GameEvent = PublicEvent | SecretEvent

tell: Teller[PublicEvent, SecretEvent | OwnTiles] = Event
