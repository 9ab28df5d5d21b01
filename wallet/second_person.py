"""The two-person rule: what one member of staff may not decide alone. The finance services call it."""

from datetime import timedelta

from django.db.models import QuerySet
from django.utils.translation import gettext as _

from accounts.models import Role, User
from bowang.core import clock
from bowang.core.errors import Refusal
from bowang.core.models import JournalEntry, Policy
from wallet.models import Order

_WAIT = timedelta(days=1)
_APPROVERS = (Role.FINANCE, Role.ADMIN)
# Each can leave an admin in control of another account.
_TAKEOVERS = ("staff.role", "staff.reset_second_factor", "player.recovery_code")


def accounts_of(staff: User) -> set[int]:
    """The accounts that count as this one person.

    Whoever changes an account's role or way in may control it. So for a day both count as one, and so do
    all the accounts that are joined to either in the same way.
    """
    takeovers = _lately().filter(action__in=_TAKEOVERS).values_list("staff_id", "player_id")
    pairs = [{actor, subject} for actor, subject in takeovers if actor and subject]
    found = {staff.pk}
    while more := {each for pair in pairs if pair & found for each in pair} - found:
        found |= more
    return found


def threshold(staff: User, setting: str) -> int:
    """A figure of the `Policy`. Whoever raises it is held to the old one for a day."""
    figure: int = getattr(Policy.current(), setting)
    edits = _lately().filter(staff_id__in=accounts_of(staff), action="edit", target__startswith="policy ")
    earlier = [each.details["changes"][setting][0] for each in edits if setting in each.details["changes"]]
    return min([figure, *earlier])


def require_second(staff: User, asker_id: int | None) -> None:
    """Refuses the asker, and an account that may be the asker under another name."""
    if staff.pk == asker_id:
        raise second_needed()
    if asker_id in accounts_of(staff):
        message = _(
            "You and whoever asked for this count as one person, because a role, authenticator or recovery "
            "code was changed less than a day ago. "
            "Let somebody else approve it, or wait until that day is over."
        )
        raise Refusal("second_needed", message, status=403)


def has_had_colleagues(staff: User) -> bool:
    """Banning or demoting them first does not make one the hall's only approver."""
    if User.objects.filter(role__in=_APPROVERS).exclude(pk=staff.pk).exists():
        return True
    appointments = _lately().filter(staff_id=staff.pk, action="staff.role")
    return any(each.details["changes"]["role"][0] in _APPROVERS for each in appointments)


def refuse_own(staff: User, order: Order) -> None:
    if order.user_id == staff.pk:
        raise Refusal(
            "own_order", _("This is your own order. Another member of staff must do this."), status=403
        )


def second_needed() -> Refusal:
    return Refusal("second_needed", _("Another member of staff must approve this."), status=403)


def already_decided() -> Refusal:
    return Refusal("already_decided", _("That has been decided already."), status=409)


def _lately() -> QuerySet[JournalEntry]:
    return JournalEntry.objects.filter(at__gt=clock.now() - _WAIT)
