"""The only ways to fetch a club for somebody. To anybody but a member, it looks like none at all.

Views get a `Membership` here, and pass it to the services as `me`.
"""

import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from django.db import transaction
from django.db.models import OuterRef, QuerySet, Subquery
from django.utils.translation import gettext as _

from accounts.models import BOT_MARK, User
from bowang.core import text
from bowang.core.errors import Refusal
from bowang.core.limits import guessing
from lobby.clubs import limits, live
from lobby.clubs.models import Club, Membership

Role = Membership.Role
Status = Membership.Status

_CODE = re.compile(r"[0-9]{8}")


@dataclass(frozen=True)
class Person:
    """A player as the club knows them. Never show one outside it."""

    id: int
    nickname: str
    avatar: str
    note: str

    @property
    def name(self) -> str:
        """Their real name if it was noted, and otherwise their nickname."""
        return self.note or self.nickname


def memberships() -> QuerySet[Membership]:
    """Of members and applicants, in clubs that are open."""
    return Membership.objects.filter(club__closed_at=None).exclude(status=Status.GONE)


def clubs_of(user: User) -> QuerySet[Membership]:
    """With those that they wait to join, of which they may be shown only the name."""
    return memberships().filter(user=user).select_related("club").order_by("pk")


def member_or_applicant(user: User, club_id: int) -> Membership:
    # Unlike `club=`, this takes a number that is too large for the database as no match.
    if found := clubs_of(user).filter(club__pk=club_id).select_related("user").first():
        return found
    raise no_such_club()


def member(user: User, club_id: int, role: Role = Role.MEMBER) -> Membership:
    """Their membership, if they have this role or a higher one."""
    me = member_or_applicant(user, club_id)
    require(me, role)
    return me


def require(me: Membership, role: Role) -> None:
    if not me.is_member:
        raise no_such_club()
    if role == Role.ORGANISER and not me.organises:
        raise Refusal("not_organiser", _("Only the club's organisers can do that."), status=403)
    if role == Role.OWNER and not me.is_owner:
        raise Refusal("not_owner", _("Only the club's owner can do that."), status=403)


def by_code(*, code: str, address: str, user_id: int | None = None) -> Club:
    """For somebody who wants to join. Show them only its name, its size and whether it asks for approval."""
    code = text.code(code)
    if not _CODE.fullmatch(code):
        raise Refusal("no_such_club", _("A club code is eight digits."), status=404)
    with guessing((limits.CODES_BY_ADDRESS, address), (limits.CODES_BY_ACCOUNT, user_id)):
        if not (club := Club.objects.filter(code=code, closed_at=None).first()):
            raise Refusal("no_such_club", _("No club has that code."), status=404)
    return club


def lock(club_id: int) -> Club:
    """Until the transaction ends. A table's commit can still add rows that refer to the club."""
    if club := Club.objects.filter(pk=club_id, closed_at=None).select_for_update(no_key=True).first():
        return club
    raise no_such_club()


@contextmanager
def changing(me: Membership, role: Role) -> Iterator[Membership]:
    """One change to a club, under its lock. Yields the membership afresh, as it may just have been lost."""
    limits.CHANGES.spend(me.user_id)
    with transaction.atomic():
        lock(me.club_id)
        yield member(me.user, me.club_id, role)
        live.changed(me.club_id)


def people(club: Club, user_ids: Iterable[int]) -> dict[int, Person]:
    """In one query, whether or not they are still members."""
    notes = Membership.objects.filter(club=club, user=OuterRef("pk")).values("note")
    users = User.objects.filter(pk__in=set(user_ids)).annotate(note=Subquery(notes))
    return {user.pk: person(user, user.note or "") for user in users}


def person(user: User, note: str) -> Person:
    # A note is shown in place of the nickname, so it must not hide a bot's label.
    if note and user.is_bot:
        note = BOT_MARK + note.removeprefix(BOT_MARK)
    return Person(user.pk, user.shown_name, user.shown_avatar, note)


def no_such_club() -> Refusal:
    return Refusal("no_such_club", _("There is no such club, or you are not in it."), status=404)
