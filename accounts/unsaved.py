"""Keep new codes readable, for whoever made them, until that person says that they are saved.

The services that make codes call `keep`, and the pages that show them call `read` and `confirm`.
"""

from typing import NamedTuple

from django.db.models import QuerySet
from django.utils.translation import gettext as _

from accounts.models import UnsavedSecret, User
from bowang.core import sealing
from bowang.core.errors import Refusal

Kind = UnsavedSecret.Kind


class Secret(NamedTuple):
    number: int
    codes: list[str]


def keep(*, owner: User, kind: Kind, subject: int, codes: list[str]) -> None:
    """Call it in the transaction that makes the codes."""
    discard(kind, subject)
    sealed = sealing.seal(codes, key=_key(owner))
    UnsavedSecret.objects.create(owner=owner, kind=kind, subject=subject, sealed=sealed)


def read(owner: User, kind: Kind, subject: int) -> Secret | None:
    row = of(owner).filter(kind=kind, subject=subject).first()
    codes = row and sealing.unseal(row.sealed, key=_key(owner))
    return Secret(row.pk, codes) if row and codes else None


def of(owner: User) -> QuerySet[UnsavedSecret]:
    return UnsavedSecret.objects.filter(owner=owner).order_by("pk")


def confirm(*, owner: User, kind: Kind, subject: int, number: str) -> None:
    """`number` names what the page showed, so that an old tab cannot wipe codes that nobody has seen."""
    row = of(owner).filter(kind=kind, subject=subject).first()
    if row and str(row.pk) != number:
        message = _("That page was out of date. Please save what is shown here instead.")
        raise Refusal("newer_secret", message, status=409)
    if row:
        row.delete()


def discard(kind: Kind, subject: int) -> None:
    """For codes that have stopped working."""
    UnsavedSecret.objects.filter(kind=kind, subject=subject).delete()


def discard_of_staff(owner: User) -> None:
    """All but their own recovery code."""
    of(owner).exclude(kind=Kind.RECOVERY_CODE, subject=owner.pk).delete()


def erase(user: User) -> None:
    of(user).delete()
    discard(Kind.RECOVERY_CODE, user.pk)


def _key(owner: User) -> str:
    return f"unsaved by {owner.pk}"
