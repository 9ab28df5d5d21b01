"""The achievements of Shuangkou, for its listing."""

from games.rules.contract import gettext_noop as _
from games.rules.honours import Feat

FEATS = (
    Feat(
        "double_win",
        _("Both caught"),
        _("Go out first and second with your partner in Shuangkou."),
        lambda played: played.details["win"] == "double_win" and played.seat in played.details["out"][:2],
    ),
)
