"""The types of the frames on a player's own WebSocket, in both directions. `user_consumer` serves it."""

from typing import Literal, TypedDict

from accounts.payloads import MessageFrame, RelationFrame
from lobby.clubs.payloads import ClubFrame
from lobby.playing.payloads import SeatFrame
from lobby.social.payloads import AnswerFrame, InboxFrame, PresenceFrame
from lobby.tournaments.payloads import TournamentFrame
from wallet.payloads import OrderFrame, WalletFrame


class ButlerFrame(TypedDict):
    type: Literal["butler"]
    reminders: int
    replies: list[int]


class ErrorFrame(TypedDict):
    type: Literal["error"]
    code: str
    message: str


class Pong(TypedDict):
    type: Literal["pong"]


class Ping(TypedDict):
    type: Literal["ping"]


class Follow(TypedDict):
    type: Literal["follow"]
    on: bool


class Visible(TypedDict):
    type: Literal["visible"]
    on: bool


SocialFrame = MessageFrame | RelationFrame | InboxFrame | AnswerFrame | PresenceFrame | ClubFrame
ServerFrame = (
    SocialFrame | TournamentFrame | WalletFrame | OrderFrame | SeatFrame | ButlerFrame | ErrorFrame | Pong
)
ClientFrame = Ping | Follow | Visible
