"""The achievements of Big Two, for its listing."""

from games.rules.contract import gettext_noop as _
from games.rules.honours import Feat, Played


def _doubles(played: Played) -> bool:
    is_first = played.details["winner"] == played.seat
    return is_first and any(penalty["factor"] > 1 for penalty in played.details["penalties"])


FEATS = (
    Feat(
        "caught_holding",
        _("Caught with a handful"),
        _("Go out in Big Two while an opponent holds so many cards that they count double or more."),
        _doubles,
    ),
)
