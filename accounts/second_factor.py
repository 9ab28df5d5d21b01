"""The authenticator codes that open the back-office. Signing in, by any way, never counts as one."""

from allauth.mfa.models import Authenticator
from allauth.mfa.totp.internal.auth import TOTP, validate_totp_code
from django.contrib.sessions.backends.base import SessionBase
from django.db import transaction
from django.utils.translation import gettext as _

from accounts import backup_codes, deletion, unsaved
from accounts.models import User
from bowang.core import clock, journal, text
from bowang.core.errors import Refusal
from bowang.core.limits import Limit, guessing

SESSION_KEY = "second_factor"
_LASTS_MS = 12 * 3600 * 1000
_GUESSES = Limit("second-factor", most=5, seconds=300)
_GUESSES_A_DAY = Limit("second-factor-day", most=30, seconds=86400)


def authenticator_of(user: User) -> int | None:
    own = Authenticator.objects.filter(user=user, type=Authenticator.Type.TOTP)
    found: int | None = own.values_list("pk", flat=True).first()
    return found


def has_passed(session: SessionBase, user: User) -> bool:
    """A pass names its authenticator, so a reset ends it in every session."""
    authenticator, until = session.get(SESSION_KEY, (None, 0))
    return bool(clock.now_ms() < until and authenticator == authenticator_of(user))


@transaction.atomic
def enrol(*, session: SessionBase, user: User, secret: str, code: str) -> None:
    """Also makes the backup codes."""
    deletion.hold_off(user)
    if authenticator_of(user):
        raise Refusal("already_enrolled", _("This account has an authenticator already."), status=409)
    if not validate_totp_code(secret, _digits(code)):
        raise _wrong_code()
    # Spends the code, so that somebody who saw it typed cannot use it.
    TOTP.activate(user, secret).validate_code(_digits(code))
    backups = backup_codes.make(user)
    unsaved.keep(owner=user, kind=unsaved.Kind.BACKUP_CODES, subject=user.pk, codes=backups)
    journal.record(user, "staff.enrol", user, player=user.pk)
    _let_in(session, user)


def prove(*, session: SessionBase, user: User, code: str) -> None:
    """With the app's code or a backup code. Each works once."""
    with guessing((_GUESSES, user.pk), (_GUESSES_A_DAY, user.pk)):
        apps = Authenticator.objects.filter(user=user, type=Authenticator.Type.TOTP)
        if not any(each.wrap().validate_code(_digits(code)) for each in apps):
            if not backup_codes.spend(user, _digits(code)):
                raise _wrong_code()
            journal.record(user, "staff.backup_code", user, player=user.pk)
    _let_in(session, user)


def erase(user: User) -> None:
    Authenticator.objects.filter(user=user).delete()
    unsaved.discard(unsaved.Kind.BACKUP_CODES, user.pk)


def _let_in(session: SessionBase, user: User) -> None:
    # A copy of the cookie from before must not come in too.
    session.cycle_key()
    session[SESSION_KEY] = (authenticator_of(user), clock.now_ms() + _LASTS_MS)


def _digits(code: str) -> str:
    digits = text.code(code)
    if not (digits.isascii() and digits.isdigit()):
        raise _wrong_code()
    return digits


def _wrong_code() -> Refusal:
    return Refusal("wrong_code", _("That code is wrong or already used. Try the next one."))
