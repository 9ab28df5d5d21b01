"""The types of two-player mahjong's views, events and results, for mypy and the scripts."""

from typing import NotRequired

from games.rules.contract import Event, Teller
from games.rules.mahjong.common.payloads import Choices as Choices
from games.rules.mahjong.common.payloads import (
    DealEvent,
    Manner,
    OwnTiles,
    SharedView,
    TurnEvent,
    TwoPlayerDetails,
    WinEvent,
)


class View(SharedView):
    dice: list[int]


class DicedDealEvent(DealEvent):
    dice: list[int]


class Details(TwoPlayerDetails):
    by: NotRequired[Manner]
    factor: int


GameEvent = DicedDealEvent | TurnEvent | WinEvent

tell: Teller[GameEvent, OwnTiles] = Event
