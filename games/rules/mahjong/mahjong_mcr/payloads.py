"""The types of competition mahjong's views, events and results, for mypy and the scripts."""

from games.rules.mahjong.common.payloads import Choices as Choices
from games.rules.mahjong.common.tiles import Tile
from games.rules.mahjong.four_seats.payloads import FourSeatDetails, FourSeatEvent, FourSeatView


class View(FourSeatView):
    number: int
    round_wind: Tile
    winds: list[Tile]


GameEvent = FourSeatEvent
Details = FourSeatDetails
