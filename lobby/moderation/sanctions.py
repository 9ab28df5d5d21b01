"""Mute, ban or rename a player, or issue a recovery code, for the back-office."""

from contextlib import suppress
from datetime import timedelta

from django.db import transaction
from django.utils.translation import gettext as _

from accounts import carrying, refusals, services, staffing
from accounts.models import Renaming, Role, User
from bowang.core import clock, journal
from bowang.core.errors import Refusal
from games.tables import seating
from lobby.matchmaking import matching


@transaction.atomic
def mute(*, staff: User, player: User, hours: int, reason: str) -> None:
    player = staffing.take_in_hand(staff, player, Role.SUPPORT)
    _change(player, muted_until=clock.now() + timedelta(hours=hours))
    journal.record(staff, "player.mute", player, player=player.pk, hours=hours, reason=reason)


@transaction.atomic
def unmute(*, staff: User, player: User) -> None:
    player = staffing.take_in_hand(staff, player, Role.SUPPORT)
    if player.is_muted:
        _change(player, muted_until=None)
        journal.record(staff, "player.unmute", player, player=player.pk)


def ban(*, staff: User, player: User, reason: str) -> None:
    with transaction.atomic():
        player = staffing.take_in_hand(staff, player, Role.SUPPORT)
        if player.is_staff:
            staffing.keep_an_admin(without=player)
        if player == staff:
            raise refusals.own_account()
        if player.is_active:
            _change(player, is_active=False)
            carrying.withdraw(player)
            journal.record(staff, "player.ban", player, player=player.pk, reason=reason)
        services.recheck_sockets(user_id=player.pk)
    # Apart from the ban, as matching locks tickets and tables before it touches a player.
    matching.cancel(user=player)
    # A hand that has begun goes on, as it does for anybody whose connection drops.
    with suppress(Refusal):
        seating.stand_up(user=player)


@transaction.atomic
def unban(*, staff: User, player: User) -> None:
    player = staffing.take_in_hand(staff, player, Role.SUPPORT)
    if not player.is_active:
        _change(player, is_active=True)
        journal.record(staff, "player.unban", player, player=player.pk)


@transaction.atomic
def rename(*, staff: User, player: User, nickname: str, reason: str) -> None:
    player = staffing.take_in_hand(staff, player, Role.SUPPORT)
    entry = journal.record(staff, "player.rename", player, player=player.pk, reason=reason)
    Renaming.objects.create(user=player, entry=entry, old=player.nickname, new=nickname)
    services.update_profile(user=player, nickname=nickname, avatar=player.avatar)


@transaction.atomic
def issue_recovery_code(*, staff: User, player: User, reason: str) -> str:
    player = staffing.take_in_hand(staff, player, Role.SUPPORT)
    if player.is_guest:
        raise Refusal("is_guest", _("%(name)s is a guest, with no password.") % {"name": player}, status=409)
    journal.record(staff, "player.recovery_code", player, player=player.pk, reason=reason)
    return services.new_recovery_code(user=player, reader=staff)


def _change(player: User, **fields: object) -> None:
    User.objects.filter(pk=player.pk).update(**fields)
