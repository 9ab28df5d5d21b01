"""Xiangqi as the lobby lists it."""

from games.rules import doors
from games.rules.board.common import feats, presenting
from games.rules.board.common.figures import FIGURES
from games.rules.board.xiangqi import explaining
from games.rules.board.xiangqi.game import Xiangqi
from games.rules.board.xiangqi.handbook import HANDBOOK
from games.rules.board.xiangqi.records.formats import FORMATS, IMPORTER
from games.rules.contract import gettext_noop as _
from games.rules.listing import Category, Listing

# The characters of the notation, from which the coach puts a move into words.
_CHARACTERS = {
    "帅": _("Red general"), "将": _("Black general"), "仕": _("Red advisor"), "士": _("Black advisor"),
    "相": _("Red elephant"), "象": _("Black elephant"), "兵": _("Red soldier"), "卒": _("Black soldier"),
    "马": _("Horse"), "车": _("Chariot"), "炮": _("Cannon"),
    "前": _("Front"), "中": _("Middle"), "后": _("Rear"),
    "一": _("one"), "二": _("two"), "三": _("three"), "四": _("four"), "五": _("five"),
    "六": _("six"), "七": _("seven"), "八": _("eight"), "九": _("nine"),
}  # fmt: skip

LISTING = Listing(
    game=Xiangqi(),
    folder="board/xiangqi",
    name=_("Xiangqi"),
    summary=_("Chinese chess: cross the river and trap the general."),
    cover=("n", "K", "c"),
    fleeing_cost=presenting.FLEEING_COST,
    tiers=presenting.TIERS,
    pieces="men",
    door=doors.XIANGQI,
    categories=(Category.BOARD,),
    feats=(feats.won_by("checkmate", _("No way out"), _("Win at xiangqi by checkmate.")),),
    is_contested=feats.is_contested,
    terms=presenting.ENDINGS | explaining.ENDINGS | _CHARACTERS,
    handbook=HANDBOOK | presenting.handbook(Xiangqi()),
    aliases=("中国象棋", "Chinese chess"),
    glossary=explaining.GLOSSARY,
    itemiser=presenting.itemise,
    figures=FIGURES,
    reader=explaining.read,
    formats=FORMATS,
    importer=IMPORTER,
)
