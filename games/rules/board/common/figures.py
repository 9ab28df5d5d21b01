"""The board games' figures for the page of insight: the results on moving first and second, and draws."""

from games.rules.contract import gettext_noop as _
from games.rules.figures import Figure, Played


def _moved_first(game: Played) -> bool:
    return bool(game.details["first"] == game.seat)


FIGURES = (
    Figure("first_wins", _("Wins moving first"), lambda g: g.won if _moved_first(g) else None, charted=True),
    Figure(
        "second_wins", _("Wins moving second"), lambda g: None if _moved_first(g) else g.won, charted=True
    ),
    Figure("draws", _("Drawn games"), lambda g: g.details["winner"] is None),
)
