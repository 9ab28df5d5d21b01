"""Hong Kong mahjong as the lobby lists it, and as the butler explains it."""

from functools import partial

from games.rules.contract import Json
from games.rules.contract import gettext_noop as _
from games.rules.explaining import Meaning, Remark
from games.rules.listing import Category, Listing, three_tiers
from games.rules.mahjong.common import explaining
from games.rules.mahjong.common.clocks import CLAIM_SECONDS
from games.rules.mahjong.common.engine.explaining import REASONS, itemise
from games.rules.mahjong.common.figures import FIGURES
from games.rules.mahjong.common.names import NAMES
from games.rules.mahjong.common.scoring import pages
from games.rules.mahjong.mahjong_hongkong.fans import UNITS, table
from games.rules.mahjong.mahjong_hongkong.game import HongKongMahjong
from games.rules.mahjong.mahjong_hongkong.referee import SCORING_OPTIONS, judge

_GAME = HongKongMahjong()
_USUAL = _GAME.rules_for({option.id: option.default for option in _GAME.options}, _GAME.max_seats)
_EVERY_FAAN = table(3, 10, flowers=True, seven_pairs=True)

# fmt: off
_SPECIAL_RULES = (
    Meaning(_("Three faan to win"), [Remark(_(
        "A win needs 3 faan, flowers included, and faan add up to the limit of 10. The table tells you when "
        "a complete hand has too few, so there is no false win."))], aliases=["起糊", "爆棚", "三番"]),
    Meaning(_("Who pays the units"), [Remark(_(
        "A self-draw costs each player twice the units. A discarder pays four times the units, alone; or, "
        "if the room chooses, twice, with the other two paying once each."
    ))], aliases=["全铳", "半铳", "出铳", "半辣上"]),
    Meaning(_("Twelve tiles down"), [Remark(_(
        "Whoever feeds a player's fourth open meld pays for everybody if that player then wins by self-draw."
    ))], aliases=["十二张包", "包自摸", "十二章"]),
    Meaning(_("Winning on flowers"), [Remark(_(
        "On taking a seventh flower you may win at once for exactly 3 faan, and on the eighth for the limit. "
        "Both are paid as a self-draw."))], aliases=["七只花", "大花糊"]),
    Meaning(_("Letting a win go by"), [Remark(_(
        "After passing a win you cannot win on a discard for as much or less until your next turn."
    ))], aliases=["过水", "过糊"]),
    Meaning(_("Head bump"), [Remark(_(
        "If several players want to win on one tile, it goes to the first of them after the discarder."
    ))], aliases=["截糊"]),
    Meaning(_("Keeping the deal"), [Remark(_(
        "The dealer is East, and stays after winning or after a drawn hand. Otherwise the deal passes to the "
        "right. The round's wind changes when all four have dealt."
    ))], aliases=["冧庄", "连庄", "圈风", "门风"]),
)
# fmt: on


def _worth(details: Json, payment: Json) -> list[Remark]:
    win = next((each for each in details["wins"] if each["seat"] == payment["payee"]), None)
    if not win or payment["reason"] == "fled":
        return []
    values = {"faan": win["total"], "units": win["units"], "shares": payment["points"] // win["units"]}
    return [Remark(_("%(faan)s faan is %(units)s units, paid × %(shares)s"), values)]


LISTING = Listing(
    game=_GAME,
    folder="mahjong/mahjong-hongkong",
    name=_("Hong Kong mahjong"),
    summary=_("The old Cantonese style: three faan to win."),
    cover=("6z", "1p", "1f"),
    fleeing_cost=_(
        "Autoplay finishes your hand and never wins. "
        "You pay the result, and 8 points to each player who stays."
    ),
    tiers=three_tiers(bases=(3, 25, 100), caps=(2_500, 20_000, 80_000)),
    terms=NAMES
    | REASONS
    | {"base": _("Side share"), "liable": _("Twelve tiles down")}
    | pages.terms(_EVERY_FAAN),
    referees={"hongkong_faan": judge},
    handbook=pages.handbook(_USUAL.shapes, _USUAL.table, options=SCORING_OPTIONS)
    | {
        "units": list(enumerate(UNITS)),
        "claim_seconds": CLAIM_SECONDS,
        "special_rules": _SPECIAL_RULES,
        "options": _GAME.options,
    },
    categories=(Category.MAHJONG, Category.REGIONAL),
    aliases=(
        "香港麻将",
        "港式麻将",
        "港麻",
        "麻雀",
        "旧章",
        "清章",
        "cantonese mahjong",
        "hong kong old style",
    ),
    glossary=[*pages.glossary(_EVERY_FAAN), *_SPECIAL_RULES],
    itemiser=partial(itemise, _worth),
    figures=FIGURES,
    reader=explaining.read,
)
