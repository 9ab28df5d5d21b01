"""Make, use and withdraw the one-time link that signs another browser in. Pages and the API call these."""

import hashlib
import secrets
from datetime import timedelta
from typing import Literal

from django.db import transaction
from django.utils.translation import gettext as _

from accounts import deletion, refusals, second_factor
from accounts.models import CarryLink, User
from bowang.core import clock
from bowang.core.errors import Refusal
from bowang.core.limits import Limit

MINUTES = 10
_LINKS = Limit("carry-links", most=10, seconds=3600)
_UNKNOWN_LINKS = Limit("unknown-carry-links", most=30, seconds=600)

State = Literal["waiting", "used", "expired"]


def make(*, user: User) -> str:
    """Returns the token, of which only a hash is kept. Replaces the account's last link."""
    # A session would outlive the token that its owner revokes.
    if user.owner_id:
        raise refusals.only_for_people()
    _check_staff(user)
    _LINKS.spend(user.pk)
    # Hex, as a chat app would take a trailing dash or underscore for punctuation.
    token = secrets.token_hex(16)
    with transaction.atomic():
        deletion.hold_off(user)
        withdraw(user)
        CarryLink.objects.create(
            user=user,
            digest=_digest(token),
            password_hash=user.get_session_auth_hash(),
            expires_at=clock.now() + timedelta(minutes=MINUTES),
        )
    return token


def find(*, token: str, address: str) -> CarryLink:
    """Changes nothing. Only unknown tokens count against the address, which a whole club may share."""
    if link := _unrevoked(digest=_digest(token)):
        return link
    _UNKNOWN_LINKS.spend(address)
    raise gone()


def newest_of(user: User) -> CarryLink | None:
    return _unrevoked(user=user)


def state(link: CarryLink) -> State:
    if link.used_at:
        return "used"
    return "waiting" if clock.now() < link.expires_at else "expired"


@transaction.atomic
def use(link: CarryLink) -> User:
    """Returns whom to sign in. The account stays locked, so a ban or a new password comes before or after."""
    User.objects.select_for_update(no_key=True).get(pk=link.user_id)
    fresh = _unrevoked(digest=link.digest)
    waiting = CarryLink.objects.filter(digest=link.digest, used_at=None, expires_at__gt=clock.now())
    if not fresh or not waiting.update(used_at=clock.now()):
        raise gone()
    _check_staff(fresh.user)
    return fresh.user


def withdraw(user: User) -> None:
    CarryLink.objects.filter(user=user).delete()


def gone() -> Refusal:
    message = _(
        "This link has been used, has expired or was withdrawn. Make a new one where you are signed in."
    )
    return Refusal("link_gone", message, status=404)


def _unrevoked(**which: object) -> CarryLink | None:
    link = CarryLink.objects.filter(user__is_active=True, **which).select_related("user").first()
    return link if link and link.password_hash == link.user.get_session_auth_hash() else None


def _check_staff(user: User) -> None:
    """Whoever held the link could otherwise enrol an authenticator of their own."""
    if user.is_staff and not second_factor.authenticator_of(user):
        message = _("Staff must first set up their authenticator, by opening the back-office.")
        raise Refusal("second_factor_required", message, status=403)


def _digest(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()
