"""Join, approve, promote, remove and list a club's members, and keep two of them apart."""

from django.db import transaction
from django.db.models import Case, Q, QuerySet, When
from django.utils.translation import gettext as _

from accounts import deletion, refusals, services
from accounts.models import User
from bowang.core import clock, text
from bowang.core.errors import Refusal
from lobby.clubs import access, limits, live, tables
from lobby.clubs.access import Person, Role, Status
from lobby.clubs.models import Club, Membership

BY_RANK = Case(When(role=Role.OWNER, then=0), When(role=Role.ORGANISER, then=1), default=2)


def size(club: Club) -> int:
    return club.memberships.filter(status=Status.MEMBER).count()


def roster(me: Membership) -> QuerySet[Membership]:
    """The owner, the organisers, and then the others as they came."""
    found = me.club.memberships.filter(status=Status.MEMBER)
    return found.select_related("user").order_by(BY_RANK, "since", "pk")


def applicants(me: Membership) -> QuerySet[Membership]:
    """Whoever has waited longest is first."""
    access.require(me, Role.ORGANISER)
    return me.club.memberships.filter(status=Status.WAITING).select_related("user").order_by("since", "pk")


def one(me: Membership, player_id: int) -> Membership:
    """A member or, for an organiser, an applicant."""
    found = me.club.memberships.filter(user__pk=player_id).select_related("user").first()
    if found and (found.is_member or (found.status == Status.WAITING and me.organises)):
        return found
    raise Refusal("no_such_member", _("That player is not in this club."), status=404)


def join(*, user: User, club: Club, greeting: str = "") -> Membership:
    """`club` comes from `access.by_code`. Twice is harmless."""
    greeting = "" if user.is_muted else limits.within(text.one_line(greeting), limits.LONGEST_GREETING)
    services.check_may_play(user)
    limits.APPLICATIONS.spend(user.pk)
    with transaction.atomic():
        deletion.hold_off(user)
        club = access.lock(club.pk)
        joiner = club.memberships.filter(user=user).first() or Membership(club=club, user=user)
        if joiner.is_member:
            return joiner
        if joiner.status != Status.WAITING:
            check_may_join(user)
        joiner.greeting = greeting or joiner.greeting
        if club.approval or joiner.was_removed:
            _queue(joiner)
        else:
            _admit(joiner)
        live.changed(club.pk)
    return joiner


def approve(*, me: Membership, player_id: int, note: str = "") -> Membership:
    """Twice is harmless. Without a note, the one from an earlier membership stays."""
    with access.changing(me, Role.ORGANISER) as me:
        applicant = one(me, player_id)
        applicant.note = _note(note) or applicant.note
        _admit(applicant)
    return applicant


def set_note(*, me: Membership, player_id: int, note: str) -> Membership:
    with access.changing(me, Role.ORGANISER) as me:
        member = one(me, player_id)
        member.note = _note(note)
        member.save(update_fields=["note"])
    return member


def remove(*, me: Membership, player_id: int) -> None:
    """Remove a member, who loses their seat at once, or turn an applicant down. Either may apply again."""
    with access.changing(me, Role.ORGANISER) as me:
        member = one(me, player_id)
        if member == me:
            raise refusals.yourself()
        if member.organises:
            access.require(me, Role.OWNER)
        member.was_removed = True
        _part(member)
        tables.unseat(member)


def leave(*, me: Membership) -> None:
    """Or withdraw an application. Refused in the middle of a hand at one of the club's tables."""
    with transaction.atomic():
        access.lock(me.club_id)
        me = access.member_or_applicant(me.user, me.club_id)
        if me.is_owner:
            message = _("Hand the club over to another member, or dissolve it, before you leave.")
            raise Refusal("is_owner", message, status=409)
        tables.stand_up(me)
        _part(me)
        live.changed(me.club_id)


def set_role(*, me: Membership, player_id: int, role: Role) -> Membership:
    """Naming another owner hands the club over, and leaves the old one an organiser."""
    with access.changing(me, Role.OWNER) as me:
        member = _approved(me, player_id)
        if member == me:
            raise refusals.yourself()
        if role == Role.OWNER:
            if member.user.is_guest or not member.user.is_active:
                raise Refusal("cannot_own", _("Only a registered player can own a club."), status=409)
            check_may_own(member.user)
            Membership.objects.filter(pk=me.pk).update(role=Role.ORGANISER)
        member.role = role
        member.save(update_fields=["role"])
        live.tell(me.club_id, [member.user_id])
    return member


def separations(me: Membership) -> list[tuple[Person, Person]]:
    access.require(me, Role.ORGANISER)
    pairs = list(me.club.separations.order_by("pk").values_list("first", "second"))
    people = access.people(me.club, (each for pair in pairs for each in pair))
    return [(people[first], people[second]) for first, second in pairs]


def keep_apart(*, me: Membership, first_id: int, second_id: int) -> None:
    """From their next seat on. It outlasts leaving the club and coming back."""
    with access.changing(me, Role.ORGANISER) as me:
        if first_id == second_id:
            raise Refusal("same_member", _("Choose two different members."))
        first, second = sorted(_approved(me, each).user_id for each in (first_id, second_id))
        others = me.club.separations.exclude(first=first, second=second)
        message = _("A club may keep %(most)d pairs apart.")
        limits.check_room(others.count(), limits.MOST_SEPARATIONS, "too_many_separations", message)
        me.club.separations.get_or_create(first_id=first, second_id=second)


def allow_together(*, me: Membership, first_id: int, second_id: int) -> None:
    with access.changing(me, Role.ORGANISER) as me:
        pair = Q(first__pk=first_id, second__pk=second_id) | Q(first__pk=second_id, second__pk=first_id)
        me.club.separations.filter(pair).delete()


def check_may_own(user: User) -> None:
    if user.is_bot:
        raise refusals.only_for_people()
    owned = access.clubs_of(user).filter(role=Role.OWNER).count()
    limits.check_room(owned, limits.MOST_OWNED, "too_many_clubs", _("One player may own %(most)d clubs."))


def check_may_join(user: User) -> None:
    message = _("You can be in %(most)d clubs. Leave one first.")
    limits.check_room(access.clubs_of(user).count(), limits.MOST_JOINED, "too_many_clubs", message)


def _approved(me: Membership, player_id: int) -> Membership:
    if not (member := one(me, player_id)).is_member:
        raise Refusal("not_approved", _("Approve this player first."), status=409)
    return member


def _note(typed: str) -> str:
    return limits.within(text.one_line(typed), limits.LONGEST_NAME)


def _queue(joiner: Membership) -> None:
    if joiner.status != Status.WAITING:
        everybody = joiner.club.memberships
        message = _("%(most)d people are waiting to join this club. Please try again later.")
        waiting = everybody.filter(status=Status.WAITING).count()
        limits.check_room(waiting, limits.MOST_WAITING, "too_many_applicants", message)
        live.tell(joiner.club_id, everybody.exclude(role=Role.MEMBER).values_list("user", flat=True))
    _save(joiner, Status.WAITING)


def _admit(joiner: Membership) -> None:
    if not joiner.is_member:
        message = _("This club is full: it has %(most)d members.")
        limits.check_room(size(joiner.club), limits.MOST_MEMBERS, "club_full", message)
    joiner.was_removed, joiner.greeting = False, ""
    _save(joiner, Status.MEMBER)


def _part(member: Membership) -> None:
    member.role, member.greeting = Role.MEMBER, ""
    _save(member, Status.GONE)


def _save(member: Membership, status: Status) -> None:
    if member.status != status:
        member.status, member.since = status, clock.now()
        live.tell(member.club_id, [member.user_id])
    member.save()
