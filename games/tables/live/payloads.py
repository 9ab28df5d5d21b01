"""The types of the frames on a table's WebSocket, in both directions. See docs/reference/protocol.md."""

from typing import Literal, NotRequired, TypedDict

from games.rules.contract import Json
from games.tables.engine.payloads import StateFrame


class Ack(TypedDict):
    type: Literal["ack"]
    prompt: int


class ErrorFrame(TypedDict):
    type: Literal["error"]
    code: str
    message: str
    prompt: NotRequired[int]


class Pong(TypedDict):
    type: Literal["pong"]
    seq: int


class Said(TypedDict):
    type: Literal["said"]
    seat: int
    user: int
    text: str
    phrase: NotRequired[str]
    emoji: NotRequired[str]


ServerFrame = StateFrame | Ack | ErrorFrame | Pong | Said

# What a client should send. The server trusts none of it: `client_frames` checks each frame as it arrives.


class Ready(TypedDict):
    type: Literal["ready"]
    entropy: NotRequired[str | None]
    buy_in: NotRequired[int | None]
    wishes: NotRequired[dict[str, str] | None]


class Act(TypedDict):
    type: Literal["act"]
    prompt: int
    action: Json


class Interject(TypedDict):
    type: Literal["interject"]
    hand: str
    action: Json


class Switch(TypedDict):
    type: Literal["sit_out", "autoplay"]
    on: bool


class Leave(TypedDict):
    type: Literal["leave"]
    flee: NotRequired[bool]


class Words(TypedDict, total=False):
    phrase: str
    emoji: str
    text: str


class Say(Words):
    type: Literal["say"]


class AddBot(TypedDict):
    type: Literal["add_bot"]
    seat: int
    level: NotRequired[str]


class RemoveBot(TypedDict):
    type: Literal["remove_bot"]
    seat: int


class AboutPlayer(TypedDict):
    type: Literal["remove", "hand_over"]
    user: int


class Swap(TypedDict):
    type: Literal["swap"]
    seats: list[int]


class Vote(TypedDict):
    type: Literal["vote"]
    agree: bool


class Pause(TypedDict):
    type: Literal["pause"]
    agree: NotRequired[bool]


class Bare(TypedDict):
    type: Literal["ping", "dissolve", "rematch", "unpause"]


RoomFrame = AddBot | RemoveBot | AboutPlayer | Swap | Vote | Pause
ClientFrame = Ready | Act | Interject | Switch | Leave | Say | Bare | RoomFrame
