"""The state of one hand of competition mahjong, with its place in the four rounds of four hands."""

from dataclasses import dataclass

from games.rules.mahjong.common.readings import Win
from games.rules.mahjong.common.tiles import WINDS, Tile
from games.rules.mahjong.four_seats.state import SEATS, FourSeatState

HANDS = SEATS * len(WINDS)


@dataclass(frozen=True, kw_only=True)
class McrState(FourSeatState):
    number: int = 0
    """From 0, for the first hand of the East round."""

    @property
    def round_wind(self) -> Tile:
        return WINDS[self.number // SEATS]

    def wind_of(self, seat: int) -> Tile:
        return WINDS[(seat - self.dealer) % SEATS]

    def with_winds(self, seat: int, win: Win) -> Win:
        return win.under(own_wind=self.wind_of(seat), round_wind=self.round_wind)
