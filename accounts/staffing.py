"""Give and take staff roles, and check on whom a member of staff may act."""

from django.db import transaction
from django.db.models import Q
from django.utils.translation import gettext as _

from accounts import refusals, second_factor, unsaved
from accounts.models import Role, User
from bowang.core import journal
from bowang.core.errors import Refusal
from bowang.core.models import JournalEntry

_ADMINS = Q(is_active=True, is_staff=True) & (Q(role=Role.ADMIN) | Q(is_superuser=True))


def take_in_hand(staff: User, player: User, *roles: Role) -> User:
    """The player, locked until the transaction ends. Admins queue, so that two cannot remove each other."""
    wanted = User.objects.filter(Q(pk__in=[staff.pk, player.pk]) | _ADMINS)
    locked = {each.pk: each for each in wanted.select_for_update(no_key=True).order_by("pk")}
    staff, player = locked[staff.pk], locked[player.pk]
    if not staff.works_in(*roles):
        raise Refusal("forbidden", _("That is not open to you."), status=403)
    if player.is_staff and not staff.works_in():
        raise Refusal("is_staff", _("Only an admin may do that to a member of staff."), status=403)
    if player.deleted_at:
        raise refusals.deleted()
    return player


def take_turn() -> None:
    """Queue on the admins until the transaction ends, for a change to a row that may not exist yet."""
    list(User.objects.filter(_ADMINS).select_for_update(no_key=True).order_by("pk").values("pk"))


def keep_an_admin(*, without: User) -> None:
    if not User.objects.filter(_ADMINS).exclude(pk=without.pk).exists():
        raise Refusal("last_admin", _("The hall needs one admin. Appoint another first."), status=409)


@transaction.atomic
def appoint(*, staff: User, player: User, role: str) -> None:
    """An empty role makes them a plain player again."""
    player = take_in_hand(staff, player)
    if role and (player.is_guest or not player.is_active):
        raise Refusal("cannot_be_staff", _("Staff must be registered and not banned."), status=409)
    if role and player.is_bot:
        raise Refusal("cannot_be_staff", _("A member of staff cannot be a bot."), status=409)
    if role != Role.ADMIN:
        keep_an_admin(without=player)
    if role == player.role:
        return
    issued = JournalEntry.objects.filter(player_id=player.pk, action="player.recovery_code")
    if not player.is_staff and issued.exists():
        # Whoever in support issued it could otherwise take over a colleague's account.
        User.objects.filter(pk=player.pk).update(recovery_digest="")
        unsaved.discard(unsaved.Kind.RECOVERY_CODE, player.pk)
    journal.record(staff, "staff.role", player, player=player.pk, changes={"role": [player.role, role]})
    give_role(player, role)
    if not role:
        second_factor.erase(player)
        unsaved.discard_of_staff(player)


def give_role(user: User, role: str) -> None:
    """Django's two flags follow the role."""
    user.role, user.is_staff, user.is_superuser = role, bool(role), role == Role.ADMIN
    user.save(update_fields=["role", "is_staff", "is_superuser"])


@transaction.atomic
def reset_second_factor(*, staff: User | None, player: User) -> None:
    """`staff` is None for the command on the server."""
    if staff:
        player = take_in_hand(staff, player)
        if staff == player:
            raise refusals.own_account()
    second_factor.erase(player)
    journal.record(staff, "staff.reset_second_factor", player, player=player.pk)


def erase(user: User) -> None:
    second_factor.erase(user)
    User.objects.filter(pk=user.pk).update(role="")
