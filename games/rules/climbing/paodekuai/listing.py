"""Pao De Kuai as the lobby lists it."""

from games.rules import doors
from games.rules.climbing.common.typed import JOKER_TERMS
from games.rules.climbing.paodekuai import explaining, feats
from games.rules.climbing.paodekuai.game import PaoDeKuai
from games.rules.climbing.paodekuai.handbook import HANDBOOK
from games.rules.climbing.paodekuai.patterns import KINDS
from games.rules.contract import gettext_noop as _
from games.rules.listing import Category, Listing, three_tiers

LISTING = Listing(
    game=PaoDeKuai(),
    folder="climbing/paodekuai",
    name=_("Pao De Kuai"),
    summary=_("Race to empty your hand: if you can beat it, you must."),
    cover=("3s", "Th", "2s"),
    fleeing_cost=_("Autoplay finishes your cards, and you win or pay the result."),
    tiers=three_tiers(bases=(20, 100, 400), caps=(2_000, 10_000, 40_000)),
    pieces="cards",
    door=doors.PAO_DE_KUAI,
    categories=(Category.CLIMBING, Category.REGIONAL),
    feats=feats.FEATS,
    usual_seats=3,
    terms=KINDS | explaining.FACTORS | JOKER_TERMS,
    handbook=HANDBOOK,
    aliases=("跑的快", "pdk", "run fast"),
    glossary=explaining.GLOSSARY,
    itemiser=explaining.itemise,
    reader=explaining.read,
)
