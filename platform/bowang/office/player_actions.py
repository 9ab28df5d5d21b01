"""The buttons on a player's page: who may press each, what it asks, and the service that it calls."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any
from uuid import uuid4

from django import forms
from django.http import HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise
from unfold.widgets import UnfoldAdminSelectWidget, UnfoldAdminTextareaWidget

from accounts import records, second_factor, staffing
from accounts.models import Role, User
from bowang.core.http.edits import KeepsNewer
from bowang.office import links
from bowang.office.access import ADMIN, ALL, FINANCE, SUPPORT
from bowang.office.fields import LineField, ReasonForm, WholeField
from lobby.moderation import sanctions
from wallet import adjustments, debts
from wallet.models import Adjustment


class NoteForm(forms.Form):
    text = LineField(label=_("Note"), max_length=1000, widget=UnfoldAdminTextareaWidget({"rows": 4}))


class MuteForm(ReasonForm):
    hours = forms.TypedChoiceField(
        label=_("For how long"),
        coerce=int,
        choices=[(1, _("An hour")), (24, _("A day")), (168, _("A week")), (720, _("30 days"))],
        widget=UnfoldAdminSelectWidget,
    )
    field_order = ["hours"]


class RenameForm(ReasonForm):
    nickname = LineField(label=_("Nickname"), max_length=16)
    field_order = ["nickname"]


class OnceForm(forms.Form):
    key = forms.UUIDField(widget=forms.HiddenInput, initial=uuid4)


class BeansForm(OnceForm, ReasonForm):
    beans = WholeField(label=_("Beans"))
    field_order = ["beans"]


class RoleForm(KeepsNewer, forms.Form):
    role = forms.ChoiceField(
        label=_("Role"),
        required=False,
        choices=[("", _("Not staff")), *Role.choices],
        widget=UnfoldAdminSelectWidget,
    )


@dataclass(frozen=True)
class Action:
    title: StrOrPromise
    roles: tuple[Role, ...]
    do: Callable[..., object]
    form: type[forms.Form] = forms.Form
    advice: StrOrPromise = ""
    offered: Callable[[User, User], object] = lambda staff, player: True
    """Only hides the button. The service decides."""
    initial: Callable[[User], dict[str, Any]] = lambda player: {}


def _adjust(**given: Any) -> str | None:
    waits = adjustments.ask(**given).status == Adjustment.Status.PROPOSED
    return gettext("Nothing has moved yet: another member of staff must approve this.") if waits else None


def _recovery_code(*, staff: User, player: User, reason: str) -> HttpResponse:
    sanctions.issue_recovery_code(staff=staff, player=player, reason=reason)
    return redirect(links.url("accounts_user_code", player.pk))


def _within_reach(staff: User, player: User) -> bool:
    return not player.deleted_at and (staff.works_in() or not player.is_staff)


def _owes(staff: User, player: User) -> bool:
    return staff != player and debts.of(player.pk) > 0


ACTIONS = {
    "note": Action(
        _("Add a note"),
        ALL,
        records.add_note,
        NoteForm,
        _("The player can read notes by exporting their data."),
        _within_reach,
    ),
    "adjust": Action(
        _("Adjust beans"),
        FINANCE,
        _adjust,
        BeansForm,
        _("500 gives beans, and -500 takes them. Large amounts wait for a second member of staff."),
        lambda staff, player: staff != player and not player.deleted_at,
    ),
    "collect": Action(
        _("Collect the debt"),
        FINANCE,
        adjustments.collect_debt,
        OnceForm,
        _("Takes as much of it as the player has free."),
        _owes,
    ),
    "write-off": Action(
        _("Write off the debt"),
        FINANCE,
        partial(_adjust, is_write_off=True),
        BeansForm,
        offered=_owes,
        initial=lambda player: {"beans": debts.of(player.pk)},
    ),
    "mute": Action(
        _("Mute this player"),
        SUPPORT,
        sanctions.mute,
        MuteForm,
        _("They can play, but not chat or send messages."),
        _within_reach,
    ),
    "unmute": Action(
        _("Let them speak again"),
        SUPPORT,
        sanctions.unmute,
        offered=lambda staff, player: _within_reach(staff, player) and player.is_muted,
    ),
    "rename": Action(
        _("Change the nickname"),
        SUPPORT,
        sanctions.rename,
        RenameForm,
        offered=_within_reach,
        initial=lambda player: {"nickname": gettext("Player %(number)d") % {"number": player.pk}},
    ),
    "recovery-code": Action(
        _("Issue a new recovery code"),
        SUPPORT,
        _recovery_code,
        ReasonForm,
        _("Whoever has the code can take the account. Say how you know that it is theirs."),
        lambda staff, player: _within_reach(staff, player) and not player.is_guest,
    ),
    "ban": Action(
        _("Ban"),
        SUPPORT,
        sanctions.ban,
        ReasonForm,
        _("They are disconnected at once and cannot sign in. Their beans stay."),
        lambda staff, player: _within_reach(staff, player) and player.is_active and staff != player,
    ),
    "unban": Action(
        _("Lift the ban"),
        SUPPORT,
        sanctions.unban,
        offered=lambda staff, player: _within_reach(staff, player) and not player.is_active,
    ),
    "role": Action(
        _("Change the role"),
        ADMIN,
        staffing.appoint,
        RoleForm,
        _("Support looks after players and tables, and finance after orders and beans. Admins do all."),
        lambda staff, player: not player.is_guest,
        lambda player: {"role": player.role},
    ),
    "reset-authenticator": Action(
        _("Reset the authenticator"),
        ADMIN,
        staffing.reset_second_factor,
        advice=_("Whoever next gives their password can set up a new one. Be sure that they asked."),
        offered=lambda staff, player: staff != player and second_factor.authenticator_of(player),
    ),
}
