"""Guangdong mahjong as the lobby lists it, and the rules that its page and the butler both tell."""

from games.rules.contract import gettext_noop as _
from games.rules.explaining import Meaning, Remark
from games.rules.listing import Category, Listing, three_tiers
from games.rules.mahjong.common import self_draw
from games.rules.mahjong.common.clocks import CLAIM_SECONDS
from games.rules.mahjong.common.engine.lots import pointed_at
from games.rules.mahjong.common.figures import FIGURES
from games.rules.mahjong.common.handbook import Group
from games.rules.mahjong.common.names import NAMES
from games.rules.mahjong.common.readings import Form
from games.rules.mahjong.common.scoring import pages
from games.rules.mahjong.common.tiles import DOTS, HONOURS, KINDS
from games.rules.mahjong.common.winning import Shapes
from games.rules.mahjong.mahjong_guangdong.fans import EVERY_PATTERN
from games.rules.mahjong.mahjong_guangdong.game import GuangdongMahjong
from games.rules.mahjong.mahjong_guangdong.options import HIT, OPTIONS, PATTERNS
from games.rules.mahjong.mahjong_guangdong.referee import MOST_HITS, judge_fans

_SHAPES = Shapes(forms=frozenset({Form.SEVEN_PAIRS, Form.THIRTEEN_ORPHANS}))
_SEATS = (
    _("The dealer"),
    _("The seat after the dealer"),
    _("Opposite the dealer"),
    _("The seat before the dealer"),
)

# fmt: off
HORSES = Meaning(_("Buying horses"), [Remark(_(
    "After a win, the next four tiles of the wall are turned up, or as many as are left. Each points at a "
    "seat. Every horse that points at the winner adds 2 points to each share."))],
    aliases=["买马", "中马", "奖马"])
SPECIAL_RULES = (
    *self_draw.SPECIAL_RULES,
    Meaning(_("Paying for a kong's blossom"), [Remark(_(
        "If you kong a discard and win on the replacement, the discarder pays all the shares."))],
        aliases=["杠爆", "包杠爆"]),
    Meaning(_("Wild tiles"), [Remark(_(
        "A room may make the white dragons wild, or turn up a kind at random: the next kind, or the next "
        "two, are then wild. 1 follows 9, East follows North, and the dragons go white, green, red. "
        "A wild may be discarded, but is never melded or claimed."))],
        aliases=["鬼", "翻鬼", "双鬼", "白板做鬼"]),
    Meaning(_("Following the dealer"), [Remark(_(
        "Where the room chooses it: if everybody's first discard is the same as the dealer's, with no meld "
        "on the table, the dealer pays 1 point to each."))]),
    Meaning(_("Winning on a discard"), [Remark(_(
        "Where the room allows it, the discarder pays one share and no horses are bought. If you let such a "
        "win go by, only a dearer one counts until your next turn."))], aliases=["吃胡", "点炮胡"]),
)
# fmt: on

LISTING = Listing(
    game=GuangdongMahjong(),
    folder="mahjong/mahjong-guangdong",
    name=_("Guangdong mahjong"),
    summary=_("No chows: draw your own win, and then buy horses."),
    cover=("1z", "5p", "9s"),
    fleeing_cost=self_draw.FLEEING,
    tiers=three_tiers(bases=(20, 150, 600), caps=(2_000, 15_000, 60_000)),
    terms={kind: NAMES[kind] for kind in KINDS}
    | {"win": _("Win!"), "liable": _("Paying for a kong's blossom"), "following": _("Following the dealer")}
    | self_draw.REASONS
    | pages.terms(EVERY_PATTERN),
    referees={"guangdong_fans": judge_fans},
    handbook=pages.handbook(_SHAPES, EVERY_PATTERN, options=(PATTERNS, HIT), chows=False)
    | {
        "claim_seconds": CLAIM_SECONDS,
        "special_rules": SPECIAL_RULES,
        "options": OPTIONS,
        "horses": HORSES,
        "pointing": [
            (name, [Group(tuple(tile for tile in DOTS + HONOURS if pointed_at(tile, 0, 4) == seat), False)])
            for seat, name in enumerate(_SEATS)
        ],
        "wild_kinds": [(kind, NAMES[kind]) for kind in KINDS],
        "hits": range(MOST_HITS + 1),
    },
    categories=(Category.MAHJONG, Category.REGIONAL),
    aliases=("推倒胡", "推倒和", "广东麻将", "广麻", "买马", "做牌推倒胡", "tuidaohu", "cantonese mahjong"),
    glossary=[*pages.glossary(EVERY_PATTERN, chows=False), HORSES, *SPECIAL_RULES],
    itemiser=self_draw.itemise,
    figures=FIGURES,
    reader=self_draw.read,
)
