"""The data behind the rules page."""

from games.rules.mahjong.common.handbook import handbook, picture
from games.rules.mahjong.mahjong2.fans import FANS
from games.rules.mahjong.mahjong2.wall import KINDS

HANDBOOK = handbook(KINDS, FANS) | {
    "all_tiles": picture("123456789m 1234z 567z 1234f 5678f"),
    "regular_shape": picture("123m 567m 999m 777z 11z"),
}
