"""The achievements of Dou Dizhu, for its listing."""

from games.rules.contract import gettext_noop as _
from games.rules.honours import Feat, Played


def _has_part(played: Played, *names: str) -> bool:
    return any(name in names for name, _factor in played.details["parts"])


def _played_the_rocket(played: Played) -> bool:
    return any(sorted(action.get("cards", ())) == ["Bj", "Rj"] for action in played.actions)


FEATS = (
    Feat(
        "landlord",
        _("One against all"),
        _("Win a hand of Dou Dizhu as the landlord."),
        lambda played: played.details["landlord"] == played.seat,
    ),
    Feat(
        "spring",
        _("Spring is here"),
        _("Win a hand of Dou Dizhu with a spring or an anti-spring."),
        lambda played: _has_part(played, "spring", "anti_spring"),
    ),
    Feat("rocket", _("Lift-off"), _("Play the rocket in a hand of Dou Dizhu, and win."), _played_the_rocket),
)
