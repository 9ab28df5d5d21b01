"""Shuangkou as the lobby lists it."""

from games.rules.climbing.common.typed import JOKER_TERMS
from games.rules.climbing.shuangkou import explaining, feats
from games.rules.climbing.shuangkou.game import Shuangkou
from games.rules.climbing.shuangkou.handbook import HANDBOOK
from games.rules.climbing.shuangkou.kinds import KINDS
from games.rules.climbing.shuangkou.scoring import WINS
from games.rules.contract import gettext_noop as _
from games.rules.listing import Category, Listing, three_tiers

LISTING = Listing(
    game=Shuangkou(),
    folder="climbing/shuangkou",
    name=_("Shuangkou"),
    summary=_("Two decks and a partner: the bigger the bomb, the bigger the win."),
    cover=("8s", "8h", "8c"),
    fleeing_cost=_("Autoplay finishes your cards, and you win or pay the result."),
    tiers=three_tiers(bases=(20, 100, 400), caps=(3_000, 15_000, 60_000)),
    pieces="cards",
    categories=(Category.CLIMBING, Category.REGIONAL),
    feats=feats.FEATS,
    terms={**KINDS, **JOKER_TERMS, **{str(win): name for win, name in WINS.items()}},
    handbook=HANDBOOK,
    aliases=("百变双扣", "温州双扣", "shuang kou"),
    glossary=explaining.GLOSSARY,
    itemiser=explaining.itemise,
    reader=explaining.read,
)
