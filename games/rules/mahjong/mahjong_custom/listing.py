"""Custom mahjong as the lobby lists it. It has no tiers: a host's rules are played for points."""

from functools import partial

from games.rules.contract import gettext_noop as _
from games.rules.explaining import Meaning, Remark
from games.rules.listing import Category, Listing
from games.rules.mahjong.common import explaining
from games.rules.mahjong.common.engine.explaining import REASONS, itemise
from games.rules.mahjong.common.figures import FIGURES
from games.rules.mahjong.common.names import NAMES
from games.rules.mahjong.common.scoring import PATTERNS
from games.rules.mahjong.mahjong_custom.editor import EDITOR
from games.rules.mahjong.mahjong_custom.game import CustomMahjong
from games.rules.mahjong.mahjong_custom.referee import judge_fans

_HOUSE_RULES = Meaning(
    _("Home-town mahjong"),
    [
        Remark(
            _(
                "Open a room of custom mahjong, start from a regional game, and change its tiles, patterns "
                "and payments. Give the rules a name to keep them, and send their link to share them."
            )
        )
    ],
)

LISTING = Listing(
    game=CustomMahjong(),
    folder="mahjong/mahjong-custom",
    name=_("Custom mahjong"),
    summary=_("Your home town's rules: choose the tiles, the patterns and who pays."),
    cover=("7z", "6z", "5z"),
    fleeing_cost=_(
        "Autoplay finishes your hand, and never wins. You pay the result, and twice the base to each player "
        "who stays."
    ),
    tiers=(),
    terms=NAMES
    | REASONS
    | {
        "win": _("Win!"),
        "base": _("A share of another's discard"),
        "liable": _("Paying for everybody"),
        "kong": _("Kong of a discard"),
        "add_kong": _("Kong added to a pung"),
        "concealed_kong": _("Concealed Kong"),
        "refund": _("Kong cancelled by the draw"),
    }
    | {id: pattern.name for id, pattern in PATTERNS.items()},
    referees={"custom_fans": judge_fans},
    editor=EDITOR,
    categories=(Category.MAHJONG,),
    aliases=("自定义", "自定义玩法", "地方麻将"),
    glossary=[_HOUSE_RULES, *explaining.glossary(())],
    itemiser=partial(itemise, lambda _details, _payment: []),
    figures=FIGURES,
    reader=explaining.read,
)
