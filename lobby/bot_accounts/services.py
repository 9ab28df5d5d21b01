"""Delete an owner's bot, and let staff mark a player's account as a bot's or take that back."""

from contextlib import suppress

from django.db import transaction
from django.utils.translation import gettext as _

from accounts import bots, services, staffing
from accounts.models import BOT_MARK, Role, User
from bowang.core import clock, hooks, journal
from bowang.core.errors import Refusal
from games.tables import access, seating
from lobby.matchmaking import matching
from lobby.privacy import services as privacy
from lobby.tournaments import entries


def delete(*, bot: User) -> None:
    """A banned bot stays, and goes on taking up one of its owner's places."""
    bots.check_not_banned(bot)
    privacy.delete(user=bot)


def may_be_marked(player: User) -> bool:
    return not (player.is_bot or player.is_staff or player.deleted_at)


def may_be_unmarked(player: User) -> bool:
    return player.is_bot and not (player.owner_id or player.deleted_at)


def mark(*, staff: User, player: User, reason: str) -> None:
    """The account keeps its sign-in. Its beans and its ratings among people wait, unused, for `unmark`."""
    with transaction.atomic():
        player = staffing.take_in_hand(staff, player, Role.SUPPORT)
        if player.is_bot:
            return
        if not may_be_marked(player):
            raise Refusal("is_staff", _("A member of staff cannot be a bot."), status=409)
        name = (BOT_MARK + bots.plain_name(player))[: services.LONGEST_NICKNAME]
        User.objects.filter(pk=player.pk).update(bot_since=clock.now(), nickname=name)
        journal.record(staff, "player.mark_as_bot", player, player=player.pk, reason=reason)
    # Apart from the mark, as matching and tournaments lock their own rows before they touch a player.
    hooks.profile_changed(player.pk, name, player.avatar)
    _leave_quick_match(player)
    entries.withdraw_bot(bot=player)


def unmark(*, staff: User, player: User) -> None:
    with transaction.atomic():
        player = staffing.take_in_hand(staff, player, Role.SUPPORT)
        if not player.is_bot:
            return
        if not may_be_unmarked(player):
            raise Refusal("has_owner", _("This account was made as a bot, and stays one."), status=409)
        name = bots.plain_name(player) or _("Player %(number)d") % {"number": player.pk}
        User.objects.filter(pk=player.pk).update(bot_since=None, nickname=name)
        journal.record(staff, "player.unmark_as_bot", player, player=player.pk)
    hooks.profile_changed(player.pk, name, player.avatar)
    _leave_quick_match(player)


def _leave_quick_match(player: User) -> None:
    """A hand that has begun is played out. A bean table then deals a bot no other."""
    matching.cancel(user=player)
    table = access.table_of(player)
    if table and table.terms.kind == "match":
        with suppress(Refusal):
            seating.stand_up(user=player)
