"""The achievements of Pao De Kuai, for its listing."""

from games.rules.contract import gettext_noop as _
from games.rules.honours import Feat, Played


def _shuts_out(played: Played) -> bool:
    is_first = played.details["winner"] == played.seat
    return is_first and any("shut_out" in debt["factors"] for debt in played.details["debts"])


FEATS = (
    Feat(
        "shut_out",
        _("The door is shut"),
        _("Go out in Pao De Kuai before an opponent has played a card."),
        _shuts_out,
    ),
)
