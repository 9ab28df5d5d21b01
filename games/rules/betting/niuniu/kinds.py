"""The kinds of hand, and what each pays."""

from typing import NamedTuple

from games.rules.contract import gettext_noop as _


class Kind(NamedTuple):
    id: str
    name: str
    multiplier: int
    ways: int
    """How many of the 2,598,960 hands it is."""
    example: str


BULLS = (
    Kind("no_bull", _("No bull"), 1, 870_984, "Ks 9h 7c 5d 2s"),
    Kind("bull_1", _("Bull 1"), 1, 171_288, "Qh 7s 3d 6c 5h"),
    Kind("bull_2", _("Bull 2"), 1, 168_072, "Jc 6h 4s Td 2c"),
    Kind("bull_3", _("Bull 3"), 1, 171_288, "9s 8d 3c 7h 6s"),
    Kind("bull_4", _("Bull 4"), 1, 168_072, "Kd Qs Th 3s Ac"),
    Kind("bull_5", _("Bull 5"), 1, 177_408, "Js 9c Ad 8h 7d"),
    Kind("bull_6", _("Bull 6"), 1, 168_072, "Kc 5s 5d 4h 2d"),
    Kind("bull_7", _("Bull 7"), 2, 171_288, "Qd 8c 2h 4s 3h"),
    Kind("bull_8", _("Bull 8"), 2, 168_072, "Kh Jd Ts 6d 2s"),
    Kind("bull_9", _("Bull 9"), 3, 171_288, "Tc 7d 3s 5c 4d"),
    Kind("bull_bull", _("Bull bull"), 4, 190_976, "Ks Qh Jc 6d 4s"),
)
"""In the order of their number: 无牛 is 0 and 牛牛 is 10."""

FIVE_FACES = Kind("five_faces", _("Five faces"), 5, 768, "Ks Kd Qh Jc Jd")  # 五花牛
BOMB = Kind("bomb", _("Bomb"), 6, 608, "8s 8h 8c 8d 3s")  # 炸弹
FIVE_SMALL = Kind("five_small", _("Five small"), 8, 776, "3s 2h 2c Ad As")  # 五小牛

KINDS = (*BULLS, FIVE_FACES, BOMB, FIVE_SMALL)
"""From low to high."""
