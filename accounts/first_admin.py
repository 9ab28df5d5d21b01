"""The one-time link that creates the first admin, so that there is no default password."""

from datetime import timedelta

from django.core import signing
from django.db import transaction
from django.http import Http404

from accounts import staffing
from accounts.models import Role, User
from bowang.core import journal

_signer = signing.TimestampSigner(salt="first-admin", sep=".")


def issue_token() -> str | None:
    """None once the hall has an admin."""
    return None if User.objects.filter(is_superuser=True).exists() else _signer.sign("admin")


def check_token(token: str) -> None:
    try:
        _signer.unsign(token, max_age=timedelta(days=7))
    except signing.BadSignature:
        raise Http404 from None
    if issue_token() is None:
        raise Http404


def promote(*, user: User, token: str) -> None:
    with transaction.atomic():
        # Two people with the link queue on the oldest account, and the second finds it used.
        User.objects.select_for_update().order_by("pk").first()
        check_token(token)
        staffing.give_role(user, Role.ADMIN)
        journal.record(user, "staff.first_admin", user, player=user.pk)
