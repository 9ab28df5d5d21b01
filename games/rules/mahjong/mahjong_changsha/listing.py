"""Changsha mahjong as the lobby lists it."""

from functools import partial

from games.rules.contract import gettext_noop as _
from games.rules.listing import Category, Listing, three_tiers
from games.rules.mahjong.common.clocks import CLAIM_SECONDS
from games.rules.mahjong.common.engine.explaining import REASONS, itemise
from games.rules.mahjong.common.explaining import read
from games.rules.mahjong.common.figures import FIGURES
from games.rules.mahjong.common.handbook import picture
from games.rules.mahjong.common.names import NAMES
from games.rules.mahjong.common.scoring import pages
from games.rules.mahjong.common.tiles import SUITED, WINDS
from games.rules.mahjong.mahjong_changsha import explaining
from games.rules.mahjong.mahjong_changsha.dealt import DEALT_WINS
from games.rules.mahjong.mahjong_changsha.fans import SHAPES, table_for
from games.rules.mahjong.mahjong_changsha.game import ChangshaMahjong
from games.rules.mahjong.mahjong_changsha.options import OPTIONS
from games.rules.mahjong.mahjong_changsha.referee import judge_wins

_TABLE = table_for("258")
_SCORING_OPTIONS = [each for each in OPTIONS if each.id in ("dealer_extra", "lucky_pair")]

LISTING = Listing(
    game=ChangshaMahjong(),
    folder="mahjong/mahjong-changsha",
    name=_("Changsha mahjong"),
    summary=_("A pair of 2s, 5s or 8s wins small. Open a kong to win big, and let the birds double it."),
    cover=("2m", "5p", "1s"),
    fleeing_cost=_(
        "Autoplay finishes your hand, which never wins. You pay the result, and 6 points to each player "
        "who stays."
    ),
    tiers=three_tiers(bases=(20, 150, 600), caps=(2_000, 15_000, 60_000)),
    terms={kind: NAMES[kind] for kind in SUITED + WINDS}
    | {"win": _("Win!")}
    | REASONS
    | explaining.ACTIONS
    | {fan.id: fan.name for fan in DEALT_WINS}
    | pages.terms(_TABLE),
    referees={"changsha_wins": judge_wins},
    handbook=pages.handbook(SHAPES, _TABLE, options=_SCORING_OPTIONS)
    | {
        "claim_seconds": CLAIM_SECONDS,
        "dealt_rule": explaining.DEALT_RULE,
        "dealt_wins": [(fan, picture(fan.example)) for fan in DEALT_WINS],
        "special_rules": explaining.SPECIAL_RULES,
        "options": OPTIONS,
    },
    categories=(Category.MAHJONG, Category.REGIONAL),
    aliases=("长沙", "长麻", "湖南麻将", "扎鸟", "hunan mahjong"),
    glossary=explaining.GLOSSARY,
    itemiser=partial(itemise, explaining.worth),
    figures=FIGURES,
    reader=read,
)
