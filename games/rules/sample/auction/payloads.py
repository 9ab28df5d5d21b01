"""What the game sends to a seat. The table script's types are generated from this."""

from typing import Literal, NotRequired, TypedDict

from games.rules.cards import Card
from games.rules.contract import Event, Json, Teller


class View(TypedDict):
    players: list[int]
    card: Card | None
    bid: int | None


class Dealt(TypedDict):
    type: Literal["deal"]
    card: NotRequired[Card]


class OwnCard(TypedDict):
    card: Card


class OwnBid(TypedDict):
    type: Literal["bid"]
    bid: int


class Choices(TypedDict):
    actions: list[Json]


class Shown(TypedDict):
    card: Card
    bid: int
    amounts: list[int]
    """What it won from each other player, or lost to them, in the order of their seats."""


class Details(TypedDict):
    players: list[Shown | None]


GameEvent = Dealt | OwnBid

tell: Teller[GameEvent, OwnCard | OwnBid] = Event
