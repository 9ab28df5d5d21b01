"""The types of what Niu Niu sends to its players: the view, events, choices and result details."""

from typing import Literal, NotRequired, TypedDict

from games.rules.betting.niuniu.state import Phase
from games.rules.cards import Card
from games.rules.contract import Event, Json, Teller


class Holding(TypedDict):
    kind: str
    multiplier: int
    groups: list[list[Card]]


class PlayerView(TypedDict):
    cards: list[Card | None]
    hand: Holding | None
    bid: int | None
    bet: int | None
    shown: bool


class View(TypedDict):
    phase: Phase
    specials: bool
    waiting: list[int]
    contenders: list[int]
    banker: int | None
    bid: int | None
    players: list[PlayerView | None]


class Choices(TypedDict):
    actions: list[Json]


class Duel(TypedDict):
    seat: int
    bet: int
    kind: str
    multiplier: int
    points: int


class Details(TypedDict):
    hub: int
    bid: int
    duels: list[Duel]


class Dealt(TypedDict):
    type: Literal["deal", "fifth"]
    cards: NotRequired[list[Card]]


class Bid(TypedDict):
    type: Literal["bid"]
    seat: int
    times: NotRequired[int]


class BidsOpened(TypedDict):
    type: Literal["bids"]
    bids: list[int | None]
    contenders: list[int]


class Staked(TypedDict):
    type: Literal["banker", "bet"]
    seat: int
    times: int


class Shown(TypedDict):
    type: Literal["show"]
    seat: int
    hand: Holding


class Settled(TypedDict):
    type: Literal["settle"]


class Private(TypedDict, total=False):
    cards: list[Card]
    times: int


GameEvent = Dealt | Bid | BidsOpened | Staked | Shown | Settled

tell: Teller[GameEvent, Private] = Event
