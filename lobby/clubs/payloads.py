"""The types of the frames that say that a club has changed."""

from typing import Literal, TypedDict


class ChangedFrame(TypedDict):
    """On the club's own socket."""

    type: Literal["changed"]


class ClubFrame(TypedDict):
    """On a player's own socket."""

    type: Literal["club"]
    club: int
