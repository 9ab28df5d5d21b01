"""Both kinds of Junqi as the lobby lists them."""

from dataclasses import replace

from games.rules.board.common import feats, presenting
from games.rules.board.common.figures import FIGURES
from games.rules.board.junqi import explaining
from games.rules.board.junqi.game import FlipJunqi, Junqi
from games.rules.board.junqi.handbook import handbook
from games.rules.contract import gettext_noop as _
from games.rules.listing import Category, Listing

LISTING = Listing(
    game=Junqi(),
    folder="board/junqi",
    name=_("Junqi"),
    summary=_("Lay out a hidden army, work out the other one, and take its flag."),
    cover=("junqi-jun", "junqi-qi"),
    fleeing_cost=presenting.FLEEING_COST,
    tiers=presenting.TIERS,
    pieces="men",
    categories=(Category.BOARD,),
    feats=(feats.won_by("flag", _("The flag is ours"), _("Win at junqi by taking the flag.")),),
    is_contested=feats.is_contested,
    terms=presenting.ENDINGS | explaining.TERMS,
    handbook=handbook(flips=False) | presenting.handbook(Junqi()),
    aliases=("luzhanqi", "army chess", "陆战棋", "暗棋", "两国军棋"),
    glossary=explaining.HIDDEN_GLOSSARY,
    itemiser=presenting.itemise,
    figures=FIGURES,
    reader=explaining.read,
)
FLIP = replace(
    LISTING,
    game=FlipJunqi(),
    name=_("Flip Junqi"),
    summary=_("All fifty pieces lie face down. Turn them up, clear the landmines and take the flag."),
    cover=("junqi-fan", "junqi-qi"),
    handbook=handbook(flips=True) | presenting.handbook(FlipJunqi()),
    aliases=("fanqi", "翻棋", "翻翻棋"),
    glossary=explaining.GLOSSARY,
)
