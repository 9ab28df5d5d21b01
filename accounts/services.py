"""Create and change accounts. Pages, the API and the back-office all call these."""

import hashlib
import secrets

from django.conf import settings
from django.contrib.auth.hashers import make_password
from django.db import IntegrityError, transaction
from django.utils.crypto import get_random_string
from django.utils.translation import gettext as _
from knox.models import AuthToken

from accounts import unsaved
from accounts.models import BOT_MARK, Avatar, User
from bowang.core import hooks, text
from bowang.core.errors import Refusal
from bowang.core.hashing import HASHES
from bowang.core.limits import Limit, guessing
from bowang.core.models import Policy
from bowang.core.realtime import push

LONGEST_NICKNAME = 16
# No 0, 1, I, L, O or U, which are misread from paper. Sixteen of these are 78 bits.
_CODE_ALPHABET = "23456789ABCDEFGHJKMNPQRSTVWXYZ"
_RECOVERY_GUESSES = Limit("recovery", most=20, seconds=600)


def check_may_play(user: User | None, **details: str) -> None:
    """None stands for a stranger, who would play as a guest."""
    if (user is None or user.is_guest) and not Policy.current().guest_play:
        message = _("This hall is for registered players. Please register to play.")
        raise Refusal("registration_required", message, status=403, **details)


def sign_up(*, username: str, password: str, address: str) -> User:
    if User.objects.filter(username=username).exists():
        raise _username_taken()
    user = create_guest(address=address)
    register(user=user, username=username, password=password)
    return user


def create_guest(*, address: str) -> User:
    """Every account starts so, even where guests may not play."""
    Limit("sign-up", most=settings.BOWANG_SIGNUPS_PER_HOUR, seconds=3600).spend(address)
    user = User(
        nickname=_("Guest %(number)d") % {"number": 1000 + secrets.randbelow(9000)},
        avatar=secrets.choice(Avatar.values),
    )
    user.set_unusable_password()
    with transaction.atomic():
        user.save()
        hooks.account_created(user.pk, address)
    return user


def issue_token(*, user: User) -> str:
    token: str = AuthToken.objects.create(user)[1]
    return token


def register(*, user: User, username: str, password: str) -> None:
    """Give a guest a username and a password."""
    guest = User.objects.filter(pk=user.pk, username__isnull=True, is_active=True)
    HASHES.spend(user.pk)
    hashed = make_password(password)
    try:
        with transaction.atomic():
            registered = guest.update(username=username, password=hashed)
    except IntegrityError:
        raise _username_taken() from None
    if not registered:
        raise Refusal("already_registered", _("This account is already registered."), status=409)
    user.username, user.password = username, hashed


def unlabelled(name: str) -> str:
    """Without the bots' label before it, however often that was typed."""
    return name.lstrip(f"{BOT_MARK}\ufe0e\ufe0f\u200d ") if name.startswith(BOT_MARK) else name


def nickname_for(user: User, wanted: str) -> str:
    """A bot cannot shed its label, however it is renamed, and a person cannot take it."""
    if not user.is_bot:
        # A name from before there were bot accounts stays until its player changes it.
        return wanted if wanted == user.nickname else text.one_line(unlabelled(wanted)) or user.nickname
    if len(nickname := BOT_MARK + unlabelled(wanted)) > LONGEST_NICKNAME:
        message = _("A bot's name has at most %(most)d characters.")
        raise Refusal("bad_name", message % {"most": LONGEST_NICKNAME - len(BOT_MARK)})
    return nickname


def update_profile(*, user: User, nickname: str, avatar: str) -> None:
    nickname = nickname_for(user, nickname)
    user.nickname, user.avatar = nickname, avatar
    User.objects.filter(pk=user.pk, deleted_at=None).update(nickname=nickname, avatar=avatar)
    hooks.profile_changed(user.pk, nickname, avatar)


def set_password(*, user: User, password: str) -> None:
    """Also signs the account out everywhere: a session ends with the password that it began under."""
    user.set_password(password)
    with transaction.atomic():
        user.save(update_fields=["password"])
        AuthToken.objects.filter(user=user).delete()
        recheck_sockets(user_id=user.pk)


@transaction.atomic
def new_recovery_code(*, user: User, reader: User | None = None) -> str:
    """Replaces the last one. Only its hash is kept, once the `reader` has saved it."""
    code = "-".join(get_random_string(4, _CODE_ALPHABET) for _group in range(4))
    user.recovery_digest = _digest(code)
    user.save(update_fields=["recovery_digest"])
    if reader:
        unsaved.keep(owner=reader, kind=unsaved.Kind.RECOVERY_CODE, subject=user.pk, codes=[code])
    else:
        unsaved.discard(unsaved.Kind.RECOVERY_CODE, user.pk)
    return code


def recover(*, username: str, code: str, password: str, address: str) -> User:
    """Set a new password with the recovery code, which this uses up."""
    HASHES.spend((username, address))
    with guessing((_RECOVERY_GUESSES, address)):
        owner = User.objects.filter(username=username, recovery_digest=_digest(code), is_active=True)
        user = owner.first()
        if user is None or not owner.update(recovery_digest=""):
            raise Refusal("wrong_code", _("That username and recovery code do not match."))
    set_password(user=user, password=password)
    return user


def export(user: User) -> dict[str, object]:
    fields = ("id", "username", "nickname", "avatar", "joined_at", "last_login", "muted_until", "bot_since")
    return {name: getattr(user, name) for name in fields}


def recheck_sockets(*, user_id: int) -> None:
    """Make each of a user's sockets prove again, now, that it is signed in."""
    push.publish(push.user_topic(user_id), {"kind": "recheck"})


def _username_taken() -> Refusal:
    return Refusal("username_taken", _("That username is taken."), status=409)


def _digest(code: str) -> str:
    return hashlib.sha256(text.code(code).encode()).hexdigest()
