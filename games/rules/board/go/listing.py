"""Go as the lobby lists it."""

from dataclasses import replace

from games.rules.board.common import feats, presenting
from games.rules.board.common.figures import FIGURES
from games.rules.board.go import explaining
from games.rules.board.go.game import Go
from games.rules.board.go.handbook import HANDBOOK
from games.rules.board.go.records import FORMATS, IMPORTER
from games.rules.board.go.referee import judge_game
from games.rules.contract import gettext_noop as _
from games.rules.listing import Category, Listing

# Bots fill only the lowest tier, and are least weak on the small board.
_BOARDS = ((_("Novice, 9 lines"), "9"), (_("Regular, 19 lines"), "19"), (_("Master, 19 lines"), "19"))

LISTING = Listing(
    game=Go(),
    folder="board/go",
    name=_("Go (weiqi)"),
    summary=_("Surround more of the board than your opponent, on 9, 13 or 19 lines."),
    cover=("x", "o", "o"),
    fleeing_cost=presenting.FLEEING_COST,
    tiers=tuple(
        replace(tier, name=name, options={"size": size})
        for tier, (name, size) in zip(presenting.TIERS, _BOARDS, strict=True)
    ),
    pieces="men",
    categories=(Category.BOARD,),
    feats=(feats.won_by("counted", _("To the last point"), _("Win at Go by the count.")),),
    is_contested=feats.is_contested,
    terms=presenting.ENDINGS | explaining.TERMS,
    referees={"go_games": judge_game},
    handbook=HANDBOOK | presenting.handbook(Go()),
    aliases=("weiqi", "baduk", "igo", "手谈", "九路", "十九路"),
    glossary=explaining.GLOSSARY,
    itemiser=explaining.itemise,
    figures=FIGURES,
    reader=explaining.read,
    formats=FORMATS,
    importer=IMPORTER,
)
