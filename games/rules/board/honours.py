"""The titles of the board games, for `lobby.progress`."""

from games.rules.contract import gettext_noop as _
from games.rules.honours import Honours

HONOURS = Honours(
    name=_("Board games"),
    titles=(
        _("Board pupil"),
        _("Board apprentice"),
        _("Board friend"),
        _("Board devotee"),
        _("Board player"),
        _("Board scholar"),
        _("Board knight"),
        _("National hand"),
        _("Board king"),
        _("Board sage"),
    ),
    experience=20,
)
