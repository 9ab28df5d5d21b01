"""Happy two-player mahjong as the lobby lists it."""

from games.rules import doors
from games.rules.contract import gettext_noop as _
from games.rules.listing import Category, Listing, three_tiers
from games.rules.mahjong.common import explaining
from games.rules.mahjong.common.figures import TWO_PLAYER_FIGURES
from games.rules.mahjong.common.handbook import handbook, picture
from games.rules.mahjong.common.names import NAMES
from games.rules.mahjong.common.tiles import KINDS
from games.rules.mahjong.mahjong2_happy import fishing, luck
from games.rules.mahjong.mahjong2_happy.fans import BY_ID, FANS, LIMIT
from games.rules.mahjong.mahjong2_happy.game import HappyMahjong
from games.rules.mahjong.mahjong2_happy.referee import judge_fans

LISTING = Listing(
    game=HappyMahjong(),
    folder="mahjong/mahjong2-happy",
    name=_("Happy two-player mahjong"),
    summary=_("Swap tiles, ride your luck, and fish the moon from the sea."),
    cover=("1p", "1s", "7z"),
    fleeing_cost=_("The hand ends at once, and you pay your opponent 13 points."),
    # Each entry covers a limit hand, and so the forfeit for fleeing.
    tiers=three_tiers(bases=(30, 300, 1_500), caps=(30 * LIMIT, 300 * LIMIT, 1_500 * LIMIT)),
    terms=NAMES | {fan.id: fan.name for fan in FANS},
    referees={"mahjong2_happy_fans": judge_fans},
    door=doors.TWO_PLAYER_MAHJONG,
    categories=(Category.MAHJONG,),
    aliases=("麻将", "mahjong", "欢乐麻将", "happy mahjong"),
    glossary=explaining.glossary(FANS),
    itemiser=explaining.itemise,
    figures=TWO_PLAYER_FIGURES,
    reader=explaining.read,
    handbook=handbook(KINDS, FANS)
    | {
        "all_tiles": picture("123456789m 123456789p 123456789s 1234z 567z"),
        "regular_shape": picture("123m 567p 999s 777z 11z"),
        "thirteen_orphans": picture(BY_ID["十三幺"].example),
        "bonus_choices": [(kind, NAMES[kind]) for kind in KINDS],
        "limit": LIMIT,
        "percent": luck.PERCENT,
        "sea": range(fishing.PLACES),
    },
)
