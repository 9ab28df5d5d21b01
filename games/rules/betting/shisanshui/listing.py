"""Shisanshui as the lobby lists it."""

from games.rules.betting.shisanshui import explaining, feats
from games.rules.betting.shisanshui.game import Shisanshui
from games.rules.betting.shisanshui.handbook import HANDBOOK, TERMS
from games.rules.contract import gettext_noop as _
from games.rules.listing import Category, Listing, three_tiers

LISTING = Listing(
    game=Shisanshui(),
    folder="betting/shisanshui",
    name=_("Shisanshui"),
    summary=_("Set thirteen cards in three rows, and compare them row by row."),
    cover=("Qh", "Kh", "Ah"),
    fleeing_cost=_("Autoplay finishes your hand. You pay the result and lose your seat."),
    # Each cap is what a dragon wins at a full table, rounded up.
    tiers=three_tiers(bases=(25, 150, 600), caps=(3_000, 18_000, 72_000)),
    pieces="cards",
    usual_seats=4,
    categories=(Category.BETTING, Category.REGIONAL),
    feats=feats.FEATS,
    terms=TERMS,
    handbook=HANDBOOK,
    aliases=("十三张", "十三道", "罗宋", "Chinese poker"),
    glossary=explaining.GLOSSARY,
    itemiser=explaining.itemise,
    reader=explaining.read,
)
