"""Refusals about a player that several apps make."""

from django.utils.translation import gettext as _

from bowang.core.errors import Refusal


def no_such_player() -> Refusal:
    return Refusal("no_such_player", _("There is no such player."), status=404)


def yourself() -> Refusal:
    return Refusal("yourself", _("That is you."))


def deleted() -> Refusal:
    return Refusal("deleted", _("This account has been deleted."), status=409)


def only_for_people() -> Refusal:
    return Refusal("bot_account", _("A bot account cannot do that."), status=403)


def no_beans_for_bots() -> Refusal:
    return Refusal("bot_account", _("Bot accounts have no beans."), status=403)


def own_account() -> Refusal:
    """For staff."""
    return Refusal("own_account", _("You cannot do that to your own account."), status=403)
