"""Dou Dizhu and its variants as the lobby lists them."""

from functools import partial

from games.rules import doors
from games.rules.climbing.common.typed import JOKER_TERMS
from games.rules.climbing.doudizhu import explaining, feats, typed
from games.rules.climbing.doudizhu.figures import FIGURES
from games.rules.climbing.doudizhu.game import DouDizhu, NoShuffleDouDizhu, TwoPlayerDouDizhu, WildDouDizhu
from games.rules.climbing.doudizhu.handbook import handbook
from games.rules.climbing.doudizhu.kinds import KINDS
from games.rules.climbing.doudizhu.referee import judge_plays
from games.rules.contract import gettext_noop as _
from games.rules.listing import Category, Listing, three_tiers

_PARTS = {
    "bid": _("Points bid"),
    "robs": _("Robs"),
    "shown": _("Open hand"),
    "spring": _("Spring sweep"),
    "anti_spring": _("Anti-spring"),
    "extras": _("1 + bombs and sweeps"),
    "landlord_double": _("Landlord doubles"),
    "farmer_double": _("Farmer doubles"),
    "farmers": _("Both farmers"),
}


def _listing(game: DouDizhu, name: str, summary: str, cover: str, base: int, *aliases: str) -> Listing:
    """The more that a variant multiplies, the lower its `base`."""
    return Listing(
        game=game,
        folder="climbing/doudizhu",
        name=name,
        summary=summary,
        cover=tuple(cover.split()),
        fleeing_cost=_("Autoplay finishes your cards, and you win or pay the result."),
        tiers=three_tiers(bases=(base, 5 * base, 20 * base), caps=(3_000, 15_000, 60_000)),
        pieces="cards",
        terms={kind.id: kind.name for kind in KINDS} | _PARTS | JOKER_TERMS,
        referees={"doudizhu_plays": judge_plays},
        handbook=handbook(game),
        door=doors.DOU_DIZHU,
        categories=(Category.CLIMBING,),
        feats=feats.FEATS,
        aliases=("斗地主", "Dou Dizhu", "ddz", *aliases),
        glossary=explaining.glossary(game),
        itemiser=explaining.itemise,
        figures=FIGURES,
        reader=partial(typed.read, game),
    )


CLASSIC = _listing(
    DouDizhu(),
    _("Dou Dizhu"),
    _("Two farmers against the landlord: be first out of cards."),
    "2s Bj Rj",
    20,
    "经典斗地主",
)
WILD = _listing(
    WildDouDizhu(),
    _("Wild Dou Dizhu"),
    _("One rank is wild, so anything can be a bomb."),
    "As Ah 7d",
    10,
    "赖子斗地主",
    "癞子场",
)
NO_SHUFFLE = _listing(
    NoShuffleDouDizhu(),
    _("No-shuffle Dou Dizhu"),
    _("Barely shuffled, and full of bombs."),
    "8s 8h 8c",
    2,
    "不洗牌",
    "no shuffle",
)
TWO_PLAYER = _listing(
    TwoPlayerDouDizhu(),
    _("Two-player Dou Dizhu"),
    _("Head to head: each rob spares the farmer a card."),
    "Ks Ah 2c",
    20,
    "两人斗地主",
)
