"""What the shared suite needs to know about Sichuan mahjong.

The rules themselves reveal: every kong's kind; a winning tile and its pay; and all hands, at the end.
"""

from functools import partial

from games.rules.mahjong.mahjong_sichuan.game import SichuanMahjong
from games.rules.mahjong.mahjong_sichuan.state import TILES
from tests.support import mahjong4

TABLES = 8
pieces = mahjong4.pieces
twin = partial(mahjong4.twin, SichuanMahjong())


def all_pieces(game):
    return TILES


def actions(prompt):
    return prompt.choices["actions"]
