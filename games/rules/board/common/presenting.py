"""What the lobby, the rules pages and the butler say of every board game."""

from typing import Any

from games.rules.board.common.clocks import SPARED_SECONDS
from games.rules.board.common.requests import MOST_REFUSALS, MOST_REQUESTS
from games.rules.contract import Game, Json
from games.rules.contract import gettext_noop as _
from games.rules.explaining import Item, Meaning, Remark, term
from games.rules.listing import three_tiers

FLEEING_COST = _(
    "You lose the game, just as if you had resigned. Before both players have moved, it is void."
)
# A game is for one point, so the base is also the cap.
TIERS = three_tiers(bases=(200, 1_000, 4_000), caps=(200, 1_000, 4_000))
ENDINGS = {
    "resigned": _("Resignation"),
    "timeout": _("Out of time"),
    "fled": _("Left the game"),
    "agreed": _("Draw by agreement"),
}


_LIMITS = Remark(
    _("If refused, play a move before asking again. After %(most)s refusals, no more in that game."),
    {"most": MOST_REFUSALS},
)
GLOSSARY = (
    Meaning(
        _("Take back"),
        (Remark(_("If your opponent agrees, your last move is undone, with any reply to it.")), _LIMITS),
        aliases=("takeback", "undo"),
    ),
    Meaning(
        _("Offer draw"),
        (
            Remark(_("You may offer a draw at any time. It stands until your opponent answers or moves.")),
            _LIMITS,
        ),
        aliases=("提和", "和棋", "draw offer"),
    ),
)


def handbook(game: Game[Any]) -> dict[str, object]:
    """The data for the part of a rules page that all board games share."""
    time = next(option for option in game.options if option.id == "time")
    limits = {"most_refusals": MOST_REFUSALS, "most_requests": MOST_REQUESTS}
    return {"usual_time": time.choices[time.default], "spared_seconds": SPARED_SECONDS, **limits}


def itemise(result: Json, seat: int) -> list[Item]:
    points = result["points"][seat]
    verdict = _("You won the game") if points > 0 else _("You lost the game") if points else _("A drawn game")
    return [Item(term(result["details"]["reason"])), Item(Remark(verdict), str(abs(points)))]
