"""The buttons for notes, roles and authenticators on a player's page."""

from django import forms
from django.utils.translation import gettext_lazy as _
from unfold.widgets import UnfoldAdminSelectWidget, UnfoldAdminTextareaWidget

from accounts import records, second_factor, staffing
from accounts.models import Role
from accounts.office.player_page import ACTIONS, Action, within_reach
from bowang.core.http.edits import KeepsNewer
from bowang.office.access import ADMIN, ALL
from bowang.office.fields import LineField


class NoteForm(forms.Form):
    text = LineField(label=_("Note"), max_length=1000, widget=UnfoldAdminTextareaWidget({"rows": 4}))


class RoleForm(KeepsNewer, forms.Form):
    role = forms.ChoiceField(
        label=_("Role"),
        required=False,
        choices=[("", _("Not staff")), *Role.choices],
        widget=UnfoldAdminSelectWidget,
    )


ACTIONS.add(
    10,
    Action(
        "note",
        _("Add a note"),
        ALL,
        records.add_note,
        NoteForm,
        _("The player can read notes by exporting their data."),
        within_reach,
    ),
)
ACTIONS.add(
    110,
    Action(
        "role",
        _("Change the role"),
        ADMIN,
        staffing.appoint,
        RoleForm,
        _("Support looks after players and tables, and finance after orders and beans. Admins do all."),
        lambda staff, player: not (player.is_guest or player.is_bot),
        lambda player: {"role": player.role},
    ),
)
ACTIONS.add(
    120,
    Action(
        "reset-authenticator",
        _("Reset the authenticator"),
        ADMIN,
        staffing.reset_second_factor,
        advice=_("Whoever next gives their password can set up a new one. Be sure that they asked."),
        offered=lambda staff, player: staff != player and second_factor.authenticator_of(player),
    ),
)
