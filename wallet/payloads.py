"""The types of the frames about beans and orders on a player's own socket."""

from typing import Literal, TypedDict


class WalletFrame(TypedDict):
    type: Literal["wallet"]
    balance: int
    held: int


class OrderFrame(TypedDict):
    type: Literal["order"]
    number: str
    status: str
