"""Start, change and end a sign-in's subscription to notifications. The API and the sending job call these."""

import re
from base64 import urlsafe_b64decode
from collections.abc import Collection, Mapping
from typing import NamedTuple

from cryptography.hazmat.primitives.asymmetric import ec
from django.db import IntegrityError, transaction
from django.utils.translation import get_language
from django.utils.translation import gettext as _

from accounts import credentials, deletion
from accounts.models import User
from bowang.core import clock
from bowang.core.errors import Refusal
from bowang.core.limits import Limit
from lobby.push import providers
from lobby.push.models import Kind, PushSubscription

MOST = 10
"""Of one player. A new one replaces the oldest."""
_CHANGES = Limit("push-subscription", most=60, seconds=600)


class SignIn(NamedTuple):
    """A session's key or a token's digest."""

    user: User
    session: str = ""
    token: str = ""


def of(sign_in: SignIn) -> PushSubscription | None:
    return PushSubscription.objects.filter(**sign_in._asdict()).first()


def kinds(subscription: PushSubscription | None) -> dict[str, bool]:
    return {kind: not subscription or kind not in subscription.switched_off for kind in Kind.values}


def subscribe(
    *, sign_in: SignIn, endpoint: str, p256dh: str, auth: str, hall: str, switches: Mapping[str, bool]
) -> PushSubscription:
    """In the request's language. Twice is harmless, and a kind that `switches` leaves out stays as it is."""
    user = sign_in.user
    if user.is_bot:
        raise Refusal("bot_account", _("Bot accounts get no notifications."), status=403)
    if not providers.is_known(endpoint):
        raise Refusal("unknown_push_service", _("The hall does not send to this browser's push service."))
    _check_keys(p256dh, auth)
    _CHANGES.spend(user.pk)
    with transaction.atomic():
        deletion.hold_off(user)
        subscription = of(sign_in) or PushSubscription(**sign_in._asdict(), created_at=clock.now())
        subscription.switched_off = [
            kind for kind, on in {**kinds(subscription), **switches}.items() if not on
        ]
        subscription.endpoint, subscription.p256dh, subscription.auth = endpoint, p256dh, auth
        subscription.hall, subscription.language = hall, str(get_language())
        subscription.password_mark = user.get_session_auth_hash()
        # A browser has one endpoint, which follows whoever asked last.
        PushSubscription.objects.filter(endpoint=endpoint).exclude(pk=subscription.pk).delete()
        try:
            subscription.save()
        except IntegrityError:
            raise Refusal("conflict", _("That did not work. Please try again."), status=409) from None
        own = PushSubscription.objects.filter(user=user)
        own.filter(pk__in=list(own.order_by("-pk").values_list("pk", flat=True)[MOST:])).delete()
    return subscription


def unsubscribe(*, sign_in: SignIn) -> None:
    PushSubscription.objects.filter(**sign_in._asdict()).delete()


def follow_session(old: str, new: str | None) -> None:
    """A session has ended, or has a `new` key, as it does when its player changes their password."""
    for subscription in PushSubscription.objects.filter(session=old, token="").select_related("user"):
        row = PushSubscription.objects.filter(pk=subscription.pk)
        if new:
            row.update(session=new, password_mark=subscription.user.get_session_auth_hash())
        else:
            row.delete()


def still_signed_in(subscriptions: Collection[PushSubscription]) -> list[PushSubscription]:
    """Forgets the others: those of a revoked token, an expired session, an old password or a ban."""
    proofs = {each: _proof(each) for each in subscriptions}
    lapsed = credentials.lapsed(proofs.values())
    PushSubscription.objects.filter(pk__in=[each.pk for each in proofs if proofs[each] in lapsed]).delete()
    return [each for each in proofs if proofs[each] not in lapsed]


def export(user: User) -> object:
    """Without the endpoints and keys, which are the browsers' secrets."""
    return [
        {
            "service": providers.host_of(each),
            "language": each.language,
            "kinds": kinds(each),
            "created_at": each.created_at,
        }
        for each in PushSubscription.objects.filter(user=user).order_by("pk")
    ]


def erase(user: User) -> None:
    PushSubscription.objects.filter(user=user).delete()


def _proof(subscription: PushSubscription) -> credentials.Proof:
    user = subscription.user
    password = user.password if subscription.password_mark == user.get_session_auth_hash() else ""
    return credentials.Proof(user.pk, subscription.token, subscription.session, password)


def _check_keys(p256dh: str, auth: str) -> None:
    """A point on P-256, uncompressed, and a secret of 16 bytes."""
    refusal = Refusal("bad_push_keys", _("This browser's keys for notifications are not valid."))
    if not (
        re.fullmatch(r"[\w-]{87}=?", p256dh, re.ASCII) and re.fullmatch(r"[\w-]{22}(==)?", auth, re.ASCII)
    ):
        raise refusal
    try:
        ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), urlsafe_b64decode(p256dh + "="))
    except ValueError:
        raise refusal from None
