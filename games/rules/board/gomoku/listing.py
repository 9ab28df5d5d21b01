"""Gomoku as the lobby lists it."""

from games.rules import doors
from games.rules.board.common import feats, presenting
from games.rules.board.common.figures import FIGURES
from games.rules.board.gomoku import explaining
from games.rules.board.gomoku.game import Gomoku
from games.rules.board.gomoku.handbook import FOULS, HANDBOOK
from games.rules.board.gomoku.records import FORMATS, IMPORTER
from games.rules.contract import gettext_noop as _
from games.rules.listing import Category, Listing

LISTING = Listing(
    game=Gomoku(),
    folder="board/gomoku",
    name=_("Gomoku"),
    summary=_("Black and white take turns: the first to five in a row wins."),
    cover=("x", "o", "x"),
    fleeing_cost=presenting.FLEEING_COST,
    tiers=presenting.TIERS,
    pieces="men",
    door=doors.GOMOKU,
    categories=(Category.BOARD,),
    feats=(feats.won_by("five", _("A string of pearls"), _("Win at gomoku with five in a row.")),),
    is_contested=feats.is_contested,
    terms=presenting.ENDINGS | explaining.ENDINGS | FOULS,
    handbook=HANDBOOK | presenting.handbook(Gomoku()),
    aliases=("连珠", "renju", "five in a row", "gobang"),
    glossary=explaining.GLOSSARY,
    itemiser=presenting.itemise,
    figures=FIGURES,
    reader=explaining.read,
    formats=FORMATS,
    importer=IMPORTER,
)
