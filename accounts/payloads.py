"""The types of the frames that accounts push to a player's own socket."""

from typing import Literal, TypedDict


class Message(TypedDict):
    id: int
    sender: int
    recipient: int
    text: str
    sent_at: str


class MessageFrame(Message):
    type: Literal["message"]


class RelationFrame(TypedDict):
    """A friendship, a request or a block between you and this player has changed."""

    type: Literal["relation"]
    player: int
