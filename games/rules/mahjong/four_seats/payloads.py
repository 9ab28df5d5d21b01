"""The types of the views, events and results that the four-seat mahjongs share."""

from typing import Literal, NotRequired, TypedDict

from games.rules.contract import Event, Json, Teller
from games.rules.mahjong.common.payloads import (
    CountedFan,
    DealEvent,
    Manner,
    OwnTiles,
    PlayerView,
    TableView,
    TurnEvent,
    Wait,
    WinEvent,
)
from games.rules.mahjong.common.tiles import Tile
from games.rules.mahjong.four_seats.state import Reason


class WonView(TypedDict):
    order: int
    by: Manner
    source: int | None


class FourSeatPlayer(PlayerView):
    won: WonView | None


class WaitWorth(TypedDict):
    fans: int
    """On a discard."""
    drawn: NotRequired[int]
    """The fans of a self-draw, in a game with a minimum."""


class FourSeatWait(Wait, WaitWorth):
    pass


class Objection(TypedDict):
    """Why a complete hand may not win."""

    reason: Literal["cheap", "passed"]
    fans: int


class FourSeatView(TableView):
    players: list[FourSeatPlayer]
    waits: list[FourSeatWait]
    ready_discards: dict[Tile, list[FourSeatWait]]
    options: dict[str, str]
    taken: list[Tile]
    points: list[int]
    answer: Json | None
    objection: Objection | None


class PaymentView(TypedDict):
    reason: Reason
    payer: int
    payee: int
    points: int


class PayEvent(PaymentView):
    type: Literal["pay"]


class FourSeatWinEvent(WinEvent):
    by: Manner


class ChosenEvent(TypedDict):
    """Only the seat that has answered is told."""

    type: Literal["chosen"]


class ScoredHand(TypedDict):
    fans: list[CountedFan]
    total: int


class ScoredWin(ScoredHand):
    seat: int
    by: Manner
    source: int | None


class FourSeatDetails(TypedDict):
    wins: list[ScoredWin]
    payments: list[PaymentView]


PublicEvent = DealEvent | TurnEvent | FourSeatWinEvent | PayEvent
FourSeatEvent = PublicEvent | ChosenEvent

tell: Teller[PublicEvent, OwnTiles | ChosenEvent] = Event
