"""The titles of the trick-taking games, for `lobby.progress`."""

from games.rules.contract import gettext_noop as _
from games.rules.honours import Honours

HONOURS = Honours(
    name=_("Trick-taking games"),
    titles=(
        _("Schoolchild"),
        _("Pupil"),
        _("Scholar"),
        _("Provincial graduate"),
        _("First in the province"),
        _("Palace candidate"),
        _("Imperial scholar"),
        _("Third laureate"),
        _("Second laureate"),
        _("First laureate"),
    ),
    experience=20,
)
