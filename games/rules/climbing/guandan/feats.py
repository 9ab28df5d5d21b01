"""The achievements of Guandan, for its listing."""

from games.rules.contract import gettext_noop as _
from games.rules.honours import Feat, Played


def _is_double(played: Played) -> bool:
    first, second, *_others = played.details["out"]
    return bool(first % 2 == second % 2)


FEATS = (
    Feat(
        "double_up",
        _("Partners in front"),
        _("Go out first and second with your partner in Guandan."),
        _is_double,
    ),
)
