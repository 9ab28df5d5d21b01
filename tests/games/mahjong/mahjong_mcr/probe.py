"""What the shared suite needs to know about competition mahjong.

The rules themselves reveal: flowers, as they are laid out; that a kong was made; and all hands, at the end.
"""

from functools import partial

from games.rules.mahjong.common.tiles import FLOWERS
from games.rules.mahjong.mahjong_mcr.game import TILES, McrMahjong
from tests.support import mahjong4

TABLES = 6
twin = partial(mahjong4.twin, McrMahjong())


def all_pieces(game):
    return TILES


def pieces(hand):
    return [*mahjong4.pieces(hand), *(FLOWERS if hand.options["flowers"] == "off" else ())]


def actions(prompt):
    return prompt.choices["actions"]
