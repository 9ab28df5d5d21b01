"""The type of the frame that tells every page of a player where they are seated."""

from typing import Literal, TypedDict


class SeatSummary(TypedDict):
    table: str | None
    blocked: list[int]
    missed: int


class SeatFrame(SeatSummary):
    type: Literal["seat"]
