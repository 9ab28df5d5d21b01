"""Hold'em as the lobby lists it. A chip is a bean."""

from dataclasses import replace

from games.rules import doors
from games.rules.betting.common.hands import NAMES
from games.rules.betting.holdem import explaining, feats
from games.rules.betting.holdem.game import Holdem
from games.rules.betting.holdem.handbook import HANDBOOK
from games.rules.betting.holdem.records import FORMATS
from games.rules.betting.holdem.referee import judge_hand
from games.rules.contract import gettext_noop as _
from games.rules.listing import Category, Listing, three_tiers

_TIERS = three_tiers(bases=(1, 1, 1), entries=(500, 2_000, 16_000), caps=(2_000, 10_000, 80_000))
_BLINDS = {"5/10": _("Blinds 5/10"), "25/50": _("Blinds 25/50"), "200/400": _("Blinds 200/400")}

LISTING = Listing(
    game=Holdem(),
    folder="betting/holdem",
    name=_("Texas Hold'em"),
    summary=_("No limit, two to nine players: two cards of your own, five to share."),
    cover=("As", "Ah", "Kd"),
    fleeing_cost=_(
        "You fold at your next turn, unless you are all in. The chips that you have not bet stay yours."
    ),
    tiers=tuple(
        replace(tier, options={"blinds": blinds}, label=label)
        for tier, (blinds, label) in zip(_TIERS, _BLINDS.items(), strict=True)
    ),
    pieces="cards",
    usual_seats=6,
    terms=NAMES,
    referees={"holdem_hands": judge_hand, "holdem_hands_antes": judge_hand},
    handbook=HANDBOOK,
    door=doors.HOLDEM,
    categories=(Category.BETTING,),
    feats=feats.FEATS,
    is_contested=feats.is_contested,
    aliases=("德州", "德扑", "扑克", "holdem", "poker", "texas"),
    glossary=explaining.GLOSSARY,
    itemiser=explaining.itemise,
    reader=explaining.read,
    formats=FORMATS,
)
