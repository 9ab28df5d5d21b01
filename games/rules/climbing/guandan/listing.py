"""Guandan as the lobby lists it."""

from games.rules import doors
from games.rules.climbing.common.typed import JOKER_TERMS
from games.rules.climbing.guandan import explaining, feats
from games.rules.climbing.guandan.game import Guandan
from games.rules.climbing.guandan.handbook import HANDBOOK
from games.rules.climbing.guandan.kinds import KINDS
from games.rules.contract import gettext_noop as _
from games.rules.listing import Category, Listing, three_tiers

LISTING = Listing(
    game=Guandan(),
    folder="climbing/guandan",
    name=_("Guandan"),
    summary=_("Two decks and a partner: climb together from 2 to A."),
    cover=("2h", "2h", "Rj"),
    fleeing_cost=_("Autoplay finishes your cards, and you win or pay the result."),
    tiers=three_tiers(bases=(150, 1_000, 4_000), caps=(500, 5_000, 20_000)),
    pieces="cards",
    door=doors.GUANDAN,
    categories=(Category.CLIMBING, Category.REGIONAL),
    feats=feats.FEATS,
    terms=KINDS | JOKER_TERMS,
    handbook=HANDBOOK,
    aliases=("惯蛋", "灌蛋", "throwing eggs"),
    glossary=explaining.GLOSSARY,
    itemiser=explaining.itemise,
    reader=explaining.read,
)
