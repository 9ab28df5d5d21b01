"""The lobby's doors. A listing names the one that its game is behind.

There are twelve, which is as many as a small phone shows at once.
"""

from dataclasses import dataclass
from typing import Literal

from games.rules.contract import gettext_noop as _


@dataclass(frozen=True)
class Door:
    name: str
    """A door with only one game behind it bears that game's name instead."""
    picture: str
    """In static/art/doors.svg. Without one, the door shows the cover of its first game."""
    colour: Literal["cinnabar", "jade", "indigo", "plum", "ochre"]


DOU_DIZHU = Door(_("Dou Dizhu"), "doudizhu", "cinnabar")
TWO_PLAYER_MAHJONG = Door(_("Two-player mahjong"), "mahjong2", "indigo")
SICHUAN_MAHJONG = Door(_("Sichuan mahjong"), "mahjong-sichuan", "jade")
GUANDAN = Door(_("Guandan"), "guandan", "plum")
MORE_MAHJONG = Door(_("More mahjong"), "mahjong", "indigo")
PAO_DE_KUAI = Door(_("Pao De Kuai"), "paodekuai", "ochre")
NIU_NIU = Door(_("Niu Niu games"), "niuniu", "cinnabar")
HOLDEM = Door(_("Texas Hold'em"), "holdem", "plum")
XIANGQI = Door(_("Xiangqi"), "xiangqi", "jade")
GOMOKU = Door(_("Gomoku"), "gomoku", "indigo")
MORE_CARDS = Door(_("More card games"), "", "ochre")
MORE_BOARDS = Door(_("More board games"), "", "cinnabar")

IN_ORDER = (
    DOU_DIZHU,
    TWO_PLAYER_MAHJONG,
    SICHUAN_MAHJONG,
    GUANDAN,
    MORE_MAHJONG,
    PAO_DE_KUAI,
    NIU_NIU,
    HOLDEM,
    XIANGQI,
    GOMOKU,
    MORE_CARDS,
    MORE_BOARDS,
)
"""The most popular first. A newcomer's quick start is the first game behind the first."""

BY_PIECES = {"tiles": MORE_MAHJONG, "cards": MORE_CARDS, "men": MORE_BOARDS}
"""For a game that names no door."""
