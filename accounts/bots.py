"""Make bot accounts, and issue and revoke their tokens. An owner's pages and API call these."""

import secrets
from contextlib import suppress
from datetime import datetime
from typing import NamedTuple

from django.db import transaction
from django.db.models import QuerySet
from django.utils.translation import gettext as _
from knox.crypto import hash_token
from knox.models import AuthToken

from accounts import friends, refusals, services, unsaved
from accounts.models import Avatar, User
from bowang.core import clock
from bowang.core.errors import Refusal
from bowang.core.limits import Limit

MOST_BOTS = 5
MOST_TOKENS = 5
_CREATIONS = Limit("bot-accounts", most=10, seconds=86_400)
_ID_DIGITS = 16
_START_DIGITS = 6


class Token(NamedTuple):
    id: str
    """The start of its hash, which signs nobody in."""
    starts_with: str
    created_at: datetime


def of(owner: User) -> QuerySet[User]:
    return User.objects.filter(owner=owner, deleted_at=None).order_by("pk")


def owned(owner: User, bot_id: int) -> User:
    """Somebody else's looks like none at all."""
    if bot := of(owner).filter(pk=bot_id).first():
        return bot
    raise Refusal("no_such_bot", _("You have no such bot."), status=404)


def may_own(user: User) -> bool:
    return not (user.is_guest or user.is_bot)


@transaction.atomic
def create(*, owner: User, nickname: str) -> User:
    owner = _locked(owner)
    if owner.is_bot:
        raise refusals.only_for_people()
    if owner.is_guest:
        raise Refusal("registration_required", _("Please register before you make a bot."), status=403)
    if of(owner).count() >= MOST_BOTS:
        message = _("One player may have %(most)d bots.") % {"most": MOST_BOTS}
        raise Refusal("too_many_bots", message, status=409)
    bot = User(owner=owner, bot_since=clock.now(), muted_until=owner.muted_until)
    bot.nickname, bot.avatar = services.nickname_for(bot, nickname), secrets.choice(Avatar.values)
    _CREATIONS.spend(owner.pk)
    bot.set_unusable_password()
    bot.save()
    # With a username it is no guest. Nobody can register one that has a colon.
    bot.username = f"bot:{bot.pk}"
    bot.save(update_fields=["username"])
    # As its friend, the owner can watch it play. A full list of friends is no reason to have no bot.
    with suppress(Refusal), transaction.atomic():
        friends.befriend(user=bot, other=owner)
        friends.befriend(user=owner, other=bot)
    return bot


def tokens(bot: User) -> list[Token]:
    rows = AuthToken.objects.filter(user=bot).order_by("created")
    return [Token(each.digest[:_ID_DIGITS], each.token_key[:_START_DIGITS], each.created) for each in rows]


def id_of(token: str) -> str:
    return str(hash_token(token)[:_ID_DIGITS])


@transaction.atomic
def issue_token(*, owner: User, bot: User, until_saved: bool = False) -> str:
    """Only its hash is kept. With `until_saved`, the owner can read it until they say that it is saved."""
    _locked(owner)
    check_not_banned(owned(owner, bot.pk))
    if len(tokens(bot)) >= MOST_TOKENS:
        message = _("A bot may have %(most)d tokens. Revoke one first.") % {"most": MOST_TOKENS}
        raise Refusal("too_many_tokens", message, status=409)
    token = services.issue_token(user=bot)
    if until_saved:
        unsaved.keep(owner=owner, kind=unsaved.Kind.BOT_TOKEN, subject=bot.pk, codes=[token])
    return token


@transaction.atomic
def revoke_token(*, owner: User, bot: User, token_id: str) -> None:
    """Closes the sockets that it opened. Harmless when done twice."""
    if len(token_id) == _ID_DIGITS:
        AuthToken.objects.filter(user=bot, digest__startswith=token_id).delete()
    shown = unsaved.read(owner, unsaved.Kind.BOT_TOKEN, bot.pk)
    if shown and id_of(shown.codes[0]) == token_id:
        unsaved.discard(unsaved.Kind.BOT_TOKEN, bot.pk)
    services.recheck_sockets(user_id=bot.pk)


def revoke_all_tokens(bot: User) -> None:
    AuthToken.objects.filter(user=bot).delete()
    unsaved.discard(unsaved.Kind.BOT_TOKEN, bot.pk)
    services.recheck_sockets(user_id=bot.pk)


def check_not_banned(bot: User) -> None:
    if not bot.is_active:
        raise Refusal("bot_banned", _("The hall's staff have banned this bot."), status=409)


def plain_name(bot: User) -> str:
    return services.unlabelled(bot.nickname)


def export(user: User) -> object:
    """A bot's hands are in its own export."""
    return [
        {"id": bot.pk, "nickname": bot.nickname, "joined_at": bot.joined_at}
        | {"tokens_made_at": [token.created_at for token in tokens(bot)]}
        for bot in of(user)
    ]


def erase(user: User) -> None:
    """A deleted bot no longer says whose it was."""
    unsaved.discard(unsaved.Kind.BOT_TOKEN, user.pk)
    User.objects.filter(pk=user.pk).update(owner=None)


def _locked(owner: User) -> User:
    """Until the transaction ends, so that a ban or a deletion comes wholly before or after."""
    if found := User.objects.filter(pk=owner.pk, is_active=True).select_for_update(no_key=True).first():
        return found
    raise refusals.no_such_player()
