"""Mute, ban or rename a player, or issue a recovery code, for the back-office."""

from contextlib import suppress
from datetime import timedelta

from django.db import transaction
from django.utils.translation import gettext as _

from accounts import bots, carrying, refusals, services, staffing
from accounts.models import Renaming, Role, User
from bowang.core import clock, journal
from bowang.core.errors import Refusal
from games.tables import seating
from lobby.matchmaking import matching


@transaction.atomic
def mute(*, staff: User, player: User, hours: int, reason: str) -> None:
    player = staffing.take_in_hand(staff, player, Role.SUPPORT)
    until = clock.now() + timedelta(hours=hours)
    _change(player, muted_until=until)
    bots.of(player).update(muted_until=until)
    journal.record(staff, "player.mute", player, player=player.pk, hours=hours, reason=reason)


@transaction.atomic
def unmute(*, staff: User, player: User) -> None:
    player = staffing.take_in_hand(staff, player, Role.SUPPORT)
    if player.is_muted:
        _change(player, muted_until=None)
        bots.of(player).filter(muted_until=player.muted_until).update(muted_until=None)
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
        # A token is a bot's only way in, and only its owner can make another.
        own_bots = list(bots.of(player))
        for bot in own_bots:
            bots.revoke_all_tokens(bot)
    # Apart from the ban, as matching locks tickets and tables before it touches a player.
    for account in (player, *own_bots):
        matching.cancel(user=account)
        # A hand that has begun goes on, as it does for anybody whose connection drops.
        with suppress(Refusal):
            seating.stand_up(user=account)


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
    nickname = services.nickname_for(player, nickname)
    Renaming.objects.create(user=player, entry=entry, old=player.nickname, new=nickname)
    services.update_profile(user=player, nickname=nickname, avatar=player.avatar)


@transaction.atomic
def issue_recovery_code(*, staff: User, player: User, reason: str) -> str:
    player = staffing.take_in_hand(staff, player, Role.SUPPORT)
    if player.owner_id:
        raise refusals.only_for_people()
    if player.is_guest:
        raise Refusal("is_guest", _("%(name)s is a guest, with no password.") % {"name": player}, status=409)
    journal.record(staff, "player.recovery_code", player, player=player.pk, reason=reason)
    return services.new_recovery_code(user=player, reader=staff)


def _change(player: User, **fields: object) -> None:
    User.objects.filter(pk=player.pk).update(**fields)
