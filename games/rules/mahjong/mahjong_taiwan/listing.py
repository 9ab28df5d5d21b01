"""Taiwanese mahjong as the lobby lists it, and as the butler explains it."""

from functools import partial

from games.rules.contract import Json
from games.rules.contract import gettext_noop as _
from games.rules.explaining import Meaning, Remark
from games.rules.listing import Category, Listing, three_tiers
from games.rules.mahjong.common import explaining
from games.rules.mahjong.common.clocks import CLAIM_SECONDS
from games.rules.mahjong.common.engine.explaining import REASONS, itemise
from games.rules.mahjong.common.figures import FIGURES
from games.rules.mahjong.common.handbook import picture
from games.rules.mahjong.common.names import NAMES
from games.rules.mahjong.common.scoring import pages
from games.rules.mahjong.mahjong_taiwan.fans import table
from games.rules.mahjong.mahjong_taiwan.game import TaiwanMahjong
from games.rules.mahjong.mahjong_taiwan.referee import SCORING_OPTIONS, judge

_GAME = TaiwanMahjong()
_USUAL = _GAME.rules_for({option.id: option.default for option in _GAME.options}, _GAME.max_seats)
_OTHER_TAI = table(None, any_flower=True, pairs=True, league_chows=False)

# fmt: off
_SPECIAL_RULES = (
    Meaning(_("Base and tai"), [Remark(_(
        "Any five sets and a pair win. A payer pays the base of 5, and 1 more for each tai. The discarder "
        "pays alone, and everybody pays for a self-draw."))], aliases=["底台", "台数", "放枪"]),
    Meaning(_("The dealer's tai"), [Remark(_(
        "If the payer or the winner deals, add 1 tai, and 2 more for each repeat. The dealer repeats after "
        "winning or after a drawn hand."))], aliases=["连庄", "拉庄", "连一拉一", "庄家台"]),
    Meaning(_("Letting a win go by"), [Remark(_(
        "After passing a win you cannot win at all, even by self-draw, until you have discarded a tile that "
        "you are not waiting for."))], aliases=["过水"]),
    Meaning(_("No swapping"), [Remark(_(
        "After a chow or a pung you may not discard the claimed kind, nor the tile at the chow's other end."
    ))], aliases=["喰替", "吃什么打什么"]),
    Meaning(_("Claimed kongs"), [Remark(_(
        "You may not kong a discard of the player on your left, and the replacement for a claimed kong "
        "cannot win."))], aliases=["大明杠", "杠上家"]),
    Meaning(_("Several wins on one tile"), [Remark(_(
        "Of two players who win on one tile, the first after the discarder stands. Three all win."
    ))], aliases=["拦胡", "截胡", "一炮三响"]),
    Meaning(_("Winning on flowers"), [Remark(_(
        "With all eight flowers you may win at once, as a self-draw. With seven you may take the eighth from "
        "its holder, who pays alone. Each is exactly 8 tai."))], aliases=["花胡"]),
)
# fmt: on


def _worth(details: Json, payment: Json) -> list[Remark]:
    win = next((each for each in details["wins"] if each["seat"] == payment["payee"]), None)
    if not win or payment["reason"] == "fled":
        return []
    values = {"base": details["base"], "tai": win["total"]}
    if dealer := payment["points"] - details["base"] - win["total"]:
        return [
            Remark(_("Base %(base)s + %(tai)s tai + the dealer's %(dealer)s"), values | {"dealer": dealer})
        ]
    return [Remark(_("Base %(base)s + %(tai)s tai"), values)]


LISTING = Listing(
    game=_GAME,
    folder="mahjong/mahjong-taiwan",
    name=_("Taiwanese mahjong"),
    summary=_("Sixteen tiles, any hand wins, and the dealer's streak raises the stakes."),
    cover=("7z", "8m", "6f"),
    fleeing_cost=_(
        "Autoplay finishes your hand and never wins. "
        "You pay the result, and the base to each player who stays."
    ),
    tiers=three_tiers(bases=(15, 120, 500), caps=(2_000, 16_000, 60_000)),
    terms=NAMES | REASONS | {"win": _("Win!")} | pages.terms(_USUAL.table, _OTHER_TAI),
    referees={"taiwan_tai": judge},
    handbook=pages.handbook(_USUAL.shapes, _USUAL.table, options=SCORING_OPTIONS)
    | {
        "pairs_and_pung": picture(_OTHER_TAI.by_id["呖咕呖咕"].example),
        "claim_seconds": CLAIM_SECONDS,
        "special_rules": _SPECIAL_RULES,
        "options": _GAME.options,
    },
    categories=(Category.MAHJONG, Category.REGIONAL),
    aliases=("台湾麻将", "台麻", "十六张", "16张", "taiwan mahjong", "sixteen tiles"),
    glossary=[
        *pages.glossary(_USUAL.table),
        *(pages.meaning(_OTHER_TAI, fan) for fan in _OTHER_TAI.fans if fan.id not in _USUAL.table.by_id),
        *_SPECIAL_RULES,
    ],
    itemiser=partial(itemise, _worth),
    figures=FIGURES,
    reader=explaining.read,
)
