"""Both kinds of Niu Niu as the lobby lists them."""

from dataclasses import replace

from games.rules import doors
from games.rules.betting.niuniu import explaining, feats
from games.rules.betting.niuniu.game import NiuNiu, NiuNiuAll
from games.rules.betting.niuniu.handbook import HANDBOOK
from games.rules.betting.niuniu.kinds import KINDS
from games.rules.betting.niuniu.referee import judge_hand
from games.rules.contract import gettext_noop as _
from games.rules.listing import Category, Listing, three_tiers

_FAMILY = ("斗牛", "牛牛", "Niu Niu")

LISTING = Listing(
    game=NiuNiu(),
    folder="betting/niuniu",
    name=_("Niu Niu"),
    summary=_("See four cards, bid for the bank, and hope for the fifth."),
    cover=("Kc", "7h", "3s"),
    fleeing_cost=_("Autoplay finishes your hand. You pay the result and lose your seat."),
    # Each cap covers the highest bid and bets at a full table, so that only a short balance bars a bet.
    tiers=three_tiers(bases=(10, 40, 150), caps=(4_000, 16_000, 60_000)),
    pieces="cards",
    usual_seats=6,
    terms={kind.id: kind.name for kind in KINDS},
    referees={"niuniu_hands": judge_hand},
    handbook={**HANDBOOK, "has_banker": True},
    door=doors.NIU_NIU,
    categories=(Category.BETTING,),
    feats=feats.FEATS,
    aliases=(*_FAMILY, "抢庄牛牛", "看牌抢庄"),
    glossary=explaining.GLOSSARY,
    itemiser=explaining.itemise_banked,
    reader=explaining.read,
)

ALL_LISTING = replace(
    LISTING,
    game=NiuNiuAll(),
    name=_("Niu Niu for all"),
    summary=_("No banker and no bets: the best hand beats the table."),
    cover=("Js", "Qh", "Td"),
    # Each cap is the best hand's winnings at a full table.
    tiers=three_tiers(bases=(50, 250, 1_000), caps=(2_000, 10_000, 40_000)),
    referees={},
    handbook=HANDBOOK,
    aliases=(*_FAMILY, "通比", "通比牛牛"),
    itemiser=explaining.itemise_for_all,
    reader=None,
)
