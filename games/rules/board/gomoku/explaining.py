"""The glossary, endings and reasons for refusals with which the butler explains gomoku."""

import re

from games.rules.board.common import presenting
from games.rules.board.common.state import moving
from games.rules.board.gomoku.handbook import FOULS
from games.rules.board.gomoku.position import REFUSALS
from games.rules.contract import gettext_noop as _
from games.rules.explaining import Attempt, Meaning, Query, Remark

ENDINGS = {"five": _("Five in a row"), "full": _("No point left to play")}

_RENJU = Remark(_("That is only in rooms that choose renju. White has no forbidden moves."))
_ALIASES = {"double_three": ("三三", "双三"), "double_four": ("四四", "双四"), "overline": ("长连", "六连")}
GLOSSARY = (
    *(
        Meaning(name, (Remark(REFUSALS[foul]), _RENJU), aliases=_ALIASES[foul])
        for foul, name in FOULS.items()
    ),
    Meaning(_("Forbidden moves"), (*map(Remark, REFUSALS.values()), _RENJU), aliases=("forbidden move",)),
    Meaning(
        _("Open three"),
        (Remark(_("Three stones that one more would make a straight four.")),),
        [tuple("xxx")],
    ),
    Meaning(
        _("Straight four"),
        (Remark(_("Four in a row with both ends free. It cannot be stopped.")),),
        [tuple("xxxx")],
        ("open four",),
    ),
    Meaning(
        _("Closed four"),
        (Remark(_("Four stones that make five on just one point, which must be blocked at once.")),),
        [tuple("oxxxx")],
    ),
    *presenting.GLOSSARY,
)


def read(query: Query) -> Attempt | None:
    if not (found := re.search(r"(?<![a-z])[a-o](?:1[0-5]|[1-9])(?!\d)", query.text)):
        return None
    foul = (query.view or {}).get("forbidden", {}).get(found[0])
    return Attempt(moving(found[0]), [_RENJU] if foul else [])
