"""What moderation adds to a player's page: muting, renaming, banning and issuing a recovery code."""

from collections.abc import Iterator

from django import forms
from django.http import HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from unfold.widgets import UnfoldAdminSelectWidget

from accounts.models import User
from accounts.office.player_page import ACTIONS, FACTS, FILTERS, Action, Fact, Filter, within_reach
from bowang.core import clock
from bowang.core.models import JournalEntry
from bowang.office import audit_words, links
from bowang.office.access import SUPPORT
from bowang.office.fields import LineField, ReasonForm
from lobby.moderation import sanctions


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


def _recovery_code(*, staff: User, player: User, reason: str) -> HttpResponse:
    sanctions.issue_recovery_code(staff=staff, player=player, reason=reason)
    return redirect(links.url("accounts_user_code", player.pk))


def _facts(player: User) -> Iterator[Fact]:
    bans = JournalEntry.objects.filter(player_id=player.pk, action="player.ban").order_by("pk")
    if not player.is_active and (ban := bans.last()):
        yield Fact(_("Banned"), ban.details.get("reason", ""), is_warning=True)
    if player.muted_until and player.is_muted:
        yield Fact(_("Muted until"), clock.shown(player.muted_until), is_warning=True)


FILTERS.add(
    10, Filter("muted", _("Muted by staff"), lambda players: players.filter(muted_until__gt=clock.now()))
)
FILTERS.add(
    20, Filter("banned", _("Banned"), lambda players: players.filter(is_active=False, deleted_at=None))
)
FACTS.add(20, _facts)
ACTIONS.add(
    50,
    Action(
        "mute",
        _("Mute this player"),
        SUPPORT,
        sanctions.mute,
        MuteForm,
        _("They can play, but not chat or send messages."),
        within_reach,
    ),
)
ACTIONS.add(
    60,
    Action(
        "unmute",
        _("Let them speak again"),
        SUPPORT,
        sanctions.unmute,
        offered=lambda staff, player: within_reach(staff, player) and player.is_muted,
    ),
)
ACTIONS.add(
    70,
    Action(
        "rename",
        _("Change the nickname"),
        SUPPORT,
        sanctions.rename,
        RenameForm,
        offered=within_reach,
        initial=lambda player: {"nickname": gettext("Player %(number)d") % {"number": player.pk}},
    ),
)
ACTIONS.add(
    80,
    Action(
        "recovery-code",
        _("Issue a new recovery code"),
        SUPPORT,
        _recovery_code,
        ReasonForm,
        _("Whoever has the code can take the account. Say how you know that it is theirs."),
        lambda staff, player: within_reach(staff, player) and not (player.is_guest or player.owner_id),
    ),
)
ACTIONS.add(
    90,
    Action(
        "ban",
        _("Ban"),
        SUPPORT,
        sanctions.ban,
        ReasonForm,
        _("They are disconnected at once and cannot sign in. Their beans stay."),
        lambda staff, player: within_reach(staff, player) and player.is_active and staff != player,
    ),
)
ACTIONS.add(
    100,
    Action(
        "unban",
        _("Lift the ban"),
        SUPPORT,
        sanctions.unban,
        offered=lambda staff, player: within_reach(staff, player) and not player.is_active,
    ),
)
audit_words.ACTIONS |= {
    "player.mute": _("Muted a player"),
    "player.unmute": _("Unmuted a player"),
    "player.ban": _("Banned a player"),
    "player.unban": _("Lifted a ban"),
    "player.recovery_code": _("Issued a recovery code"),
}
audit_words.DETAILS["hours"] = _("Hours")
