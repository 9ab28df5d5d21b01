"""The state of one hand of Sichuan mahjong: the four-seat state, with void suits and kong money."""

from dataclasses import dataclass

from games.rules.contract import gettext_noop as _
from games.rules.mahjong.common.tiles import BAMBOOS, CHARACTERS, DOTS
from games.rules.mahjong.four_seats.state import SEATS, FourSeatState, Payment

KINDS = CHARACTERS + DOTS + BAMBOOS
TILES = KINDS * 4
SUITS = {"m": _("Characters"), "p": _("Dots"), "s": _("Bamboos")}


@dataclass(frozen=True, kw_only=True)
class SichuanState(FourSeatState):
    voids: tuple[str | None, ...] = (None,) * SEATS
    """The suit that each seat does without (定缺), once all have chosen."""
    passed_wins: tuple[tuple[int, int] | None, ...] = (None,) * SEATS
    """The fans of the last win that each seat let go by, and its `moves_of` by then."""
    kong_source: int | None = None
    """Whose discard made the latest kong."""
    latest_kongs: tuple[Payment, ...] = ()
    """What the latest unbroken run of kongs earned."""
    passed_on: tuple[Payment, ...] = ()
    """The kong payments that have gone on to a winner, and so are not refunded."""
    next_dealer: int | None = None

    def moves_of(self, seat: int) -> int:
        """It rises with each turn: one after a pung has no draw, and one whose kong is robbed no discard."""
        return self.players[seat].draws + self.players[seat].discards

    def holds_void(self, seat: int) -> bool:
        void = self.voids[seat]
        return any(tile[1] == void for tile in self.players[seat].concealed)
