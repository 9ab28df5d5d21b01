"""Big Two as the lobby lists it."""

from games.rules.climbing.big_two import explaining, feats
from games.rules.climbing.big_two.game import BigTwo
from games.rules.climbing.big_two.handbook import HANDBOOK
from games.rules.climbing.big_two.kinds import KINDS
from games.rules.contract import gettext_noop as _
from games.rules.listing import Category, Listing, three_tiers

LISTING = Listing(
    game=BigTwo(),
    folder="climbing/big-two",
    name=_("Big Two"),
    summary=_("Twos are high and suits count: go out with poker hands."),
    cover=("3d", "2h", "2s"),
    fleeing_cost=_("Autoplay finishes your cards, and you win or pay the result."),
    tiers=three_tiers(bases=(10, 50, 200), caps=(2_000, 10_000, 40_000)),
    pieces="cards",
    categories=(Category.CLIMBING, Category.REGIONAL),
    terms=KINDS,
    handbook=HANDBOOK,
    aliases=("大老二", "锄大D", "锄弟", "步步高升", "big 2", "deuces"),
    feats=feats.FEATS,
    glossary=explaining.GLOSSARY,
    itemiser=explaining.itemise,
    reader=explaining.read,
)
