"""The titles of Hold'em, Niu Niu and Shisanshui, for `lobby.progress`."""

from games.rules.contract import gettext_noop as _
from games.rules.honours import Honours

HONOURS = Honours(
    name=_("Showdown games"),
    titles=(
        _("Errand runner"),
        _("Shop hand"),
        _("Pedlar"),
        _("Bookkeeper"),
        _("Steward"),
        _("Travelling merchant"),
        _("Proprietor"),
        _("Squire"),
        _("Magnate"),
        _("Richest in town"),
    ),
    experience=5,
)
