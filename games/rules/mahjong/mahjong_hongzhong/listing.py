"""Red dragon mahjong as the lobby lists it, and the rules that its page and the butler both tell."""

from games.rules.contract import gettext_noop as _
from games.rules.explaining import Meaning, Remark
from games.rules.listing import Category, Listing, three_tiers
from games.rules.mahjong.common import self_draw
from games.rules.mahjong.common.clocks import CLAIM_SECONDS
from games.rules.mahjong.common.figures import FIGURES
from games.rules.mahjong.common.handbook import picture
from games.rules.mahjong.common.names import NAMES
from games.rules.mahjong.common.scoring import pages
from games.rules.mahjong.common.tiles import WINDS
from games.rules.mahjong.mahjong_hongzhong.fans import CLASSIC, COMPETITION
from games.rules.mahjong.mahjong_hongzhong.game import HongzhongMahjong
from games.rules.mahjong.mahjong_hongzhong.options import OPTIONS, SCORING, SEVEN_PAIRS
from games.rules.mahjong.mahjong_hongzhong.referee import MOST_HITS, judge_fans

_GAME = HongzhongMahjong()
_SHAPES = _GAME.rules_for({option.id: option.default for option in OPTIONS}, 4).shapes

# fmt: off
WILDS = Meaning(_("Wild red dragons"), [Remark(_(
    "A red dragon stands for any tile. It may be discarded, but is never melded or claimed."))],
    aliases=["红中", "癞子", "赖子"])
LOTS = Meaning(_("Drawing lots"), [Remark(_(
    "After a win, the next two tiles of the wall are turned up, or three if the hand has no red dragon. "
    "Every 1, 5, 9 or red dragon is a hit, whoever won, and adds 2 points to each share."))],
    aliases=["扎码", "扎鸟", "抓码", "中码"])
SPECIAL_RULES = (
    *self_draw.SPECIAL_RULES,
    Meaning(_("One lot, by its number"), [Remark(_(
        "A room may turn up one lot only, with or without a red dragon in the hand. It adds its number to "
        "each share, and a red dragon adds 10."))]),
    Meaning(_("Competition scoring"), [Remark(_(
        "A room may score by fans instead. Each doubles one point, up to 16, and each hit adds 1. There are "
        "always two lots, no kong can be robbed, and four red dragons do not win by themselves."))]),
    Meaning(_("Winning on a discard"), [Remark(_(
        "Where the room allows it, a hand with no red dragon may win on a discard, and the discarder pays "
        "one share. If you let such a win go by, only a dearer one counts until your next turn."))],
        aliases=["点炮胡"]),
)
# fmt: on

LISTING = Listing(
    game=_GAME,
    folder="mahjong/mahjong-hongzhong",
    name=_("Red dragon mahjong"),
    summary=_("Four wild red dragons, quick self-draws, and lots after every win."),
    cover=("1s", "7z", "9p"),
    fleeing_cost=self_draw.FLEEING,
    tiers=three_tiers(bases=(20, 150, 600), caps=(2_000, 15_000, 60_000)),
    # The winds name the seats.
    terms={kind: NAMES[kind] for kind in (*_SHAPES.kinds, *WINDS)}
    | {"win": _("Win!")}
    | self_draw.REASONS
    | pages.terms(CLASSIC, COMPETITION),
    referees={"hongzhong_fans": judge_fans},
    handbook=pages.handbook(_SHAPES, COMPETITION, options=(SCORING, SEVEN_PAIRS), chows=False)
    | {
        "claim_seconds": CLAIM_SECONDS,
        "special_rules": SPECIAL_RULES,
        "options": OPTIONS,
        "wilds": WILDS,
        "wild_hand": picture("123m 5m 7z 7m 234p 999s 5p 7z"),
        "lots": LOTS,
        "hitting": picture("159m 159p 159s 7z"),
        "hits": range(MOST_HITS + 1),
    },
    categories=(Category.MAHJONG, Category.REGIONAL),
    aliases=("红中", "红中赖子", "红中癞子", "红中王", "扎码", "hongzhong"),
    glossary=[
        *pages.glossary(COMPETITION, chows=False),
        pages.meaning(CLASSIC, CLASSIC.by_id["四红中"]),
        WILDS,
        LOTS,
        *SPECIAL_RULES,
    ],
    itemiser=self_draw.itemise,
    figures=FIGURES,
    reader=self_draw.read,
)
