"""The achievements of Shisanshui, for its listing."""

from games.rules.betting.shisanshui import scoring
from games.rules.contract import gettext_noop as _
from games.rules.honours import Feat, Played


def _shoots(played: Played) -> bool:
    return any(shot["seat"] == played.seat for shot in scoring.shots(played.details["duels"]))


FEATS = (
    Feat(
        "shot",
        _("Three rows out of three"),
        _("Beat an opponent in all three rows at Shisanshui, and win the hand."),
        _shoots,
    ),
)
