"""Found, change and close a club, for its pages, the API and the back-office."""

import secrets

from django.db import IntegrityError, transaction
from django.utils.translation import gettext as _

from accounts import deletion
from accounts.models import User
from bowang.core import clock, journal, text
from bowang.core.errors import Refusal
from lobby.clubs import access, limits, live, members, tables
from lobby.clubs.access import Role, Status
from lobby.clubs.models import Club, Membership


def found(*, user: User, name: str, approval: bool = True) -> Membership:
    if user.is_guest:
        raise Refusal("registration_required", _("Please register before you found a club."), status=403)
    club = Club(name=limits.name(name), approval=approval, created_at=clock.now())
    limits.FOUNDINGS.spend(user.pk)
    with transaction.atomic():
        deletion.hold_off(user)
        members.check_may_own(user)
        members.check_may_join(user)
        _save_with_new_code(club)
        return club.memberships.create(user=user, status=Status.MEMBER, role=Role.OWNER, since=clock.now())


def change(
    *,
    me: Membership,
    name: str | None = None,
    approval: bool | None = None,
    open_cards: bool | None = None,
    notice: str | None = None,
) -> Club:
    """Whatever is None stays as it is. An empty notice takes the old one down."""
    with access.changing(me, Role.ORGANISER) as me:
        club = me.club
        club.name = club.name if name is None else limits.name(name)
        club.approval = club.approval if approval is None else approval
        club.open_cards = club.open_cards if open_cards is None else open_cards
        if notice is not None:
            _post(me, limits.within(text.lines(notice), limits.LONGEST_NOTICE))
        club.save(update_fields=["name", "approval", "open_cards", "notice", "notice_at"])
    return club


def renew_code(*, me: Membership) -> Club:
    """The old code, link and QR code stop working. Members and applicants stay."""
    with access.changing(me, Role.ORGANISER) as me:
        _save_with_new_code(me.club)
    return me.club


def dissolve(*, me: Membership) -> None:
    with access.changing(me, Role.OWNER) as me:
        shut(me.club)


@transaction.atomic
def rename_as_staff(*, staff: User, club: Club, name: str, reason: str) -> None:
    club, name = access.lock(club.pk), limits.name(name)
    Club.objects.filter(pk=club.pk).update(name=name)
    journal.record(staff, "club.rename", club, changes={"name": [club.name, name]}, reason=reason)
    live.changed(club.pk)


@transaction.atomic
def close_as_staff(*, staff: User, club: Club, reason: str) -> None:
    shut(access.lock(club.pk))
    journal.record(staff, "club.close", club, reason=reason)


def shut(club: Club) -> None:
    """For a caller that holds the club's lock. Players keep their cards; what only the club saw is erased."""
    live.tell(club.pk, access.memberships().filter(club=club).values_list("user", flat=True))
    tables.dissolve_all(club)
    club.memberships.update(note="", greeting="")
    club.separations.all().delete()
    Club.objects.filter(pk=club.pk).update(closed_at=clock.now(), notice="", notice_at=None)


def _post(me: Membership, notice: str) -> None:
    if notice == me.club.notice:
        return
    if notice and me.user.is_muted:
        raise Refusal("muted", _("The hall's staff have muted you for now."), status=403)
    me.club.notice, me.club.notice_at = notice, clock.now() if notice else None


def _save_with_new_code(club: Club) -> None:
    """Eight digits, so that nobody takes it for a room's six."""
    while True:
        club.code = str(10_000_000 + secrets.randbelow(90_000_000))
        try:
            with transaction.atomic():
                return club.save()
        except IntegrityError:
            if not Club.objects.filter(code=club.code).exists():
                raise
