"""Competition mahjong as the lobby lists it."""

from functools import partial

from games.rules.contract import gettext_noop as _
from games.rules.explaining import Meaning, Remark
from games.rules.listing import Category, Listing, three_tiers
from games.rules.mahjong.common import explaining
from games.rules.mahjong.common.clocks import CLAIM_SECONDS
from games.rules.mahjong.common.engine.explaining import REASONS, itemise
from games.rules.mahjong.common.figures import FIGURES
from games.rules.mahjong.common.handbook import handbook, picture
from games.rules.mahjong.common.names import NAMES
from games.rules.mahjong.common.tiles import KINDS, WINDS
from games.rules.mahjong.mahjong_mcr.explaining import worth
from games.rules.mahjong.mahjong_mcr.fans import BY_ID, FANS
from games.rules.mahjong.mahjong_mcr.game import McrMahjong
from games.rules.mahjong.mahjong_mcr.referee import judge_fans, judge_waits

# fmt: off
_SPECIAL_RULES = (
    Meaning(_("The minimum"), [Remark(_(
        "A hand needs 8 fan to win, not counting flowers. The table tells you when a complete hand has "
        "too few, so there is no false win and no penalty for one."))], aliases=["起和", "起胡", "八番"]),
    Meaning(_("Head bump"), [Remark(_(
        "If several players want to win on one tile, it goes to the first of them after the discarder."
    ))], aliases=["截胡"]),
    Meaning(_("Paying the winner"), [Remark(_(
        "Each of the other three pays 8 points. The discarder also pays the fans; after a self-draw all "
        "three do. A robbed kong is paid as a discard."))]),
    Meaning(_("Seat and round winds"), [Remark(_(
        "The dealer is East, and the deal passes to the right after every hand, won or drawn. The round's "
        "wind changes every four hands. Nobody changes seats."
    ))], aliases=["圈风", "门风"]),
)
# fmt: on

LISTING = Listing(
    game=McrMahjong(),
    folder="mahjong/mahjong-mcr",
    name=_("Competition mahjong"),
    summary=_("The Chinese official rules: 81 fans, and 8 to win."),
    cover=("1z", "1s", "5f"),
    fleeing_cost=_(
        "Autoplay finishes your hand and never wins. "
        "You pay the result, and 8 points to each player who stays."
    ),
    tiers=three_tiers(bases=(5, 40, 150), caps=(2_000, 16_000, 60_000)),
    terms=NAMES | REASONS | {"base": _("Base points")} | {fan.id: fan.name for fan in FANS},
    referees={"mcr_fans": judge_fans, "mcr_fans_two_player": judge_fans, "mcr_waits": judge_waits},
    handbook=handbook(KINDS, FANS)
    | {
        "all_tiles": picture("123456789m 123456789p 123456789s 1234z 567z 1234f 5678f"),
        "regular_shape": picture("123m 567p 999s 777z 11z"),
        "other_shapes": [picture(BY_ID[fan].example) for fan in ("七对", "十三幺", "组合龙", "全不靠")],
        "claim_seconds": CLAIM_SECONDS,
        "special_rules": _SPECIAL_RULES,
        "options": McrMahjong.options,
        "winds": [(wind, NAMES[wind]) for wind in WINDS],
    },
    categories=(Category.MAHJONG,),
    aliases=("国标", "中国麻将", "竞技麻将", "mcr", "chinese official"),
    glossary=[*explaining.glossary(FANS), *_SPECIAL_RULES],
    itemiser=partial(itemise, worth),
    figures=FIGURES,
    reader=explaining.read,
)
