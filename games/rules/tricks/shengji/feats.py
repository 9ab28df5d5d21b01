"""The achievements of Shengji, for its listing."""

from games.rules.contract import gettext_noop as _
from games.rules.honours import Feat, Played


def _digs(played: Played) -> bool:
    return not played.details["held"] and played.details["kitty"] * played.details["multiplier"] > 0


FEATS = (
    Feat(
        "whitewash",
        _("Not a point"),
        _("Hold the bank in Shengji without giving up a point."),
        lambda played: played.details["held"] and played.details["score"] <= 0,
    ),
    Feat(
        "kitty", _("Digging out the kitty"), _("Take the bank in Shengji, with points from the kitty."), _digs
    ),
)
