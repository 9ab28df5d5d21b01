"""The titles of Dou Dizhu and the other climbing games, for `lobby.progress`."""

from games.rules.contract import gettext_noop as _
from games.rules.honours import Honours

HONOURS = Honours(
    name=_("Dou Dizhu and climbing games"),
    titles=(
        _("Bonded labourer"),
        _("Day labourer"),
        _("Farmhand"),
        _("Tenant farmer"),
        _("Smallholder"),
        _("Yeoman"),
        _("Rich farmer"),
        _("Shopkeeper"),
        _("Small landlord"),
        _("Great landlord"),
    ),
    experience=10,
)
