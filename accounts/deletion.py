"""Deleting an account, and keeping other changes from crossing with that."""

from django.contrib.admin.models import LogEntry
from django.contrib.auth.hashers import make_password
from django.contrib.contenttypes.models import ContentType
from django.db.models import Q
from django.utils.translation import gettext as _
from knox.models import AuthToken

from accounts import refusals, services, unsaved
from accounts.models import User
from bowang.core import clock
from bowang.core.db import sql
from bowang.core.errors import Refusal


def has_happened(user_id: int) -> bool:
    return any(at is not None for (at,) in sql.values_list(User, "deleted_at", pk=user_id))


def hold_off(user: User) -> None:
    """Lock the account until the transaction ends, and before any order. Refused if it has gone."""
    if not User.objects.filter(pk=user.pk, deleted_at=None).select_for_update(no_key=True).first():
        raise refusals.deleted()


def begin(user: User) -> None:
    """Locks it until the transaction ends. Admins queue on each other, so that two cannot both leave."""
    wanted = Q(pk=user.pk) | Q(is_superuser=True, is_active=True) if user.is_superuser else Q(pk=user.pk)
    locked = list(User.objects.filter(wanted).select_for_update(no_key=True).order_by("pk"))
    if all(each.is_superuser and each.pk == user.pk for each in locked):
        raise Refusal("last_admin", _("The hall's last admin cannot delete their account."), status=409)


def erase(user: User) -> None:
    """Keep only the number, which the ledger and other players' hands refer to. Signs out everywhere."""
    User.objects.filter(pk=user.pk, deleted_at=None).update(
        username=None,
        nickname="",
        avatar="",
        preferences={},
        password=make_password(None),
        recovery_digest="",
        last_login=None,
        is_active=False,
        is_staff=False,
        is_superuser=False,
        deleted_at=clock.now(),
    )
    user.groups.clear()
    user.user_permissions.clear()
    # The back-office's history names whomever staff have changed.
    about_user = {"content_type": ContentType.objects.get_for_model(User), "object_id": str(user.pk)}
    LogEntry.objects.filter(**about_user).update(object_repr=f"#{user.pk}")
    unsaved.erase(user)
    AuthToken.objects.filter(user=user).delete()
    services.recheck_sockets(user_id=user.pk)
