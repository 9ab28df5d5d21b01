"""Shengji as the lobby lists it."""

from games.rules.contract import gettext_noop as _
from games.rules.listing import Category, Listing, three_tiers
from games.rules.tricks.shengji import explaining, feats
from games.rules.tricks.shengji.game import Shengji
from games.rules.tricks.shengji.handbook import HANDBOOK, TERMS
from games.rules.tricks.shengji.referee import judge_follow

LISTING = Listing(
    game=Shengji(),
    folder="tricks/shengji",
    name=_("Shengji"),
    summary=_("Call trumps, lead tractors, and fight for 80 points with a partner."),
    cover=("5s", "Th", "Kc"),
    fleeing_cost=_("Autoplay finishes your cards, and you win or pay the result."),
    tiers=three_tiers(bases=(150, 1_000, 4_000), caps=(900, 6_000, 24_000)),
    pieces="cards",
    categories=(Category.TRICKS,),
    feats=feats.FEATS,
    terms=TERMS,
    referees={"shengji_follows": judge_follow},
    handbook=HANDBOOK,
    aliases=("拖拉机", "八十分", "80分", "双升", "tractor", "sheng ji"),
    glossary=explaining.GLOSSARY,
    itemiser=explaining.itemise,
    reader=explaining.read,
)
