"""Two-player mahjong as the lobby lists it."""

from games.rules import doors
from games.rules.contract import gettext_noop as _
from games.rules.listing import Category, Listing, three_tiers
from games.rules.mahjong.common import explaining
from games.rules.mahjong.common.cases import judge_waits
from games.rules.mahjong.common.figures import TWO_PLAYER_FIGURES
from games.rules.mahjong.common.names import NAMES
from games.rules.mahjong.common.scoring.referee import judge_wild_waits
from games.rules.mahjong.mahjong2.fans import FANS
from games.rules.mahjong.mahjong2.game import Mahjong2
from games.rules.mahjong.mahjong2.handbook import HANDBOOK
from games.rules.mahjong.mahjong2.referee import judge_fans

LISTING = Listing(
    game=Mahjong2(),
    folder="mahjong/mahjong2",
    name=_("Two-player mahjong"),
    summary=_("Characters and honours only: quick hands, big fans."),
    cover=("1m", "7z", "6z"),
    fleeing_cost=_("Autoplay finishes your hand and never wins. You pay the result, and at least 13 points."),
    tiers=three_tiers(bases=(10, 50, 200), caps=(3_000, 15_000, 60_000)),
    terms=NAMES | {fan.id: fan.name for fan in FANS},
    referees={"mahjong2_fans": judge_fans, "mahjong_waits": judge_waits, "wild_waits": judge_wild_waits},
    handbook=HANDBOOK,
    door=doors.TWO_PLAYER_MAHJONG,
    categories=(Category.MAHJONG,),
    aliases=("麻将", "mahjong", "二人雀神", "两人麻将"),
    glossary=explaining.glossary(FANS),
    itemiser=explaining.itemise,
    figures=TWO_PLAYER_FIGURES,
    reader=explaining.read,
)
