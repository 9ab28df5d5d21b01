"""Sichuan mahjong as the lobby lists it."""

from collections.abc import Sequence
from functools import partial

from games.rules import doors
from games.rules.contract import Option
from games.rules.contract import gettext_noop as _
from games.rules.listing import Category, Listing, three_tiers
from games.rules.mahjong.common.clocks import CLAIM_SECONDS
from games.rules.mahjong.common.engine.explaining import REASONS, itemise
from games.rules.mahjong.common.figures import FIGURES
from games.rules.mahjong.common.handbook import handbook, picture
from games.rules.mahjong.common.names import NAMES
from games.rules.mahjong.mahjong_sichuan import explaining
from games.rules.mahjong.mahjong_sichuan.fans import BY_ID, FANS
from games.rules.mahjong.mahjong_sichuan.game import SichuanMahjong
from games.rules.mahjong.mahjong_sichuan.options import OPTIONAL_FANS, OPTIONS
from games.rules.mahjong.mahjong_sichuan.referee import judge_fans
from games.rules.mahjong.mahjong_sichuan.state import KINDS, SUITS


def options_page(options: Sequence[Option]) -> dict[str, object]:
    """All for the rules page, and those that change a score for its calculator."""
    scoring = [each for each in options if each.id in ("cap", "self_draw", "terminals", "closed")]
    return {"options": options, "scoring_options": scoring}


LISTING = Listing(
    game=SichuanMahjong(),
    folder="mahjong/mahjong-sichuan",
    name=_("Sichuan mahjong"),
    summary=_("Drop a suit, collect on every kong, and fight on until three have won."),
    cover=("5m", "5p", "5s"),
    fleeing_cost=_(
        "Unless you have won already, autoplay finishes your hand, which never wins or counts as ready. "
        "You pay the result, and 2 points to each player who stays."
    ),
    tiers=three_tiers(bases=(20, 150, 600), caps=(2_000, 15_000, 60_000)),
    terms={kind: NAMES[kind] for kind in KINDS}
    | SUITS
    | {"win": _("Win!"), "ready": _("Ready to win"), "unready": _("Not ready to win")}
    | REASONS
    | explaining.REASONS
    | {fan.id: fan.name for fan in FANS},
    referees={"sichuan_fans": judge_fans},
    handbook=handbook(KINDS, FANS)
    | {
        "all_tiles": picture("123456789m 123456789p 123456789s"),
        "regular_shape": picture("123m 567m 234p 999p 55p"),
        "melds": picture("+666p +9999m #1111s"),
        "claim_seconds": CLAIM_SECONDS,
        "special_rules": explaining.SPECIAL_RULES,
        **options_page(OPTIONS),
        "optional_fans": [BY_ID[fan].name for fans in OPTIONAL_FANS.values() for fan in fans],
    },
    door=doors.SICHUAN_MAHJONG,
    categories=(Category.MAHJONG, Category.REGIONAL),
    aliases=("血战", "血战到底", "血战麻将", "川麻", "成都麻将", "三人两房", "二人两房", "bloody mahjong"),
    glossary=explaining.GLOSSARY,
    itemiser=partial(itemise, explaining.worth),
    figures=FIGURES,
    reader=explaining.read,
)
