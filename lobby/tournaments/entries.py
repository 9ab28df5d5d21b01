"""Enter, check in, withdraw and rejoin. Each is harmless when done twice."""

from collections.abc import Sequence
from datetime import timedelta

from django.db import transaction
from django.db.models import QuerySet
from django.utils.translation import gettext as _

from accounts import friends
from accounts import services as accounts
from accounts.models import User
from bowang.core import clock, text
from bowang.core.errors import Refusal
from games.tables import seating
from lobby.clubs import limits as club_limits
from lobby.tournaments import access, director, field, limits, live, log, starting, stored, suiting
from lobby.tournaments.log import Action
from lobby.tournaments.models import Competitor, Entry, Tournament
from lobby.tournaments.systems import SYSTEMS

CHECK_IN_OPENS = timedelta(hours=1)
"""Before the starting time, if there is one."""

Person = int | str
"""A player's number, or the name of somebody with no account."""


def enter(*, event: Tournament, user: User, partner_id: int | None = None) -> Entry:
    """Naming a partner invites them, or accepts their invitation. Somebody who has withdrawn rejoins."""
    accounts.check_may_play(user)
    with director.changing(event, user) as event:
        _check_welcome(event, user)
        own = access.own_entry(user, event)
        if own and own.is_in_field:
            _check_left_freely(event, own, user)
            _rejoin(event, own, user)
        else:
            if not own or event.is_running:
                _check_takes(event, 0 if own else 1)
            own = own or field.add(event, [[Competitor(user=user)]])[0]
            if partner_id is not None:
                _invite(event, own, user, partner_id)
            _admit_late(event, user, [user.pk])
    return access.entries(event).get(players__user=user)


def decline(*, event: Tournament, user: User) -> None:
    """Every invitation to this player. Those who sent them stay entered, for the draw."""
    with director.changing(event, user) as event:
        event.entries.filter(invited=user).update(invited=None)
        _admit_late(event, user, [])


def add(*, event: Tournament, user: User, groups: Sequence[Sequence[Person]]) -> int:
    """For an organiser: an entry for each group of one or two, checked in. Returns how many were new.

    A group that is entered just so already is passed over, so a list can be sent again.
    """
    with director.changing(event, user, organising=True) as event:
        if sum(map(len, groups)) > limits.MOST_PLAYERS:
            raise _full(limits.MOST_PLAYERS)
        present = {_identity(each): each for each in event.competitors.all()}
        together: dict[int, set[Person]] = {}
        for identity, each in present.items():
            together.setdefault(each.entry_id, set()).add(identity)
        new, seen = [], set()
        for group in competitors(event, groups):
            for each in group:
                if _identity(each) in seen:
                    raise _twice(each)
                seen.add(_identity(each))
            known = [present[name] for name in map(_identity, group) if name in present]
            if known and together[known[0].entry_id] >= set(map(_identity, group)):
                continue
            # Two who entered alone may be made a pair.
            if taken := [each for each in known if len(together[each.entry_id]) > 1]:
                raise _twice(taken[0])
            new.append([present.get(_identity(each), each) for each in group])
        if new:
            _check_takes(event, sum(not each.pk for group in new for each in group))
            made = field.add(event, new)
            event.entries.filter(players=None).delete()
            event.competitors.filter(entry__in=made).update(is_checked_in=True)
            live.tell(event.pk, {each.user_id: None for group in new for each in group if each.user_id})
            _admit_late(event, user, [])
    return len(new)


def check_in(*, event: Tournament, user: User, entry_id: int | None = None, on: bool = True) -> None:
    """Oneself or, for an organiser, all of an entry. After the start it is a late entry."""
    with director.changing(event, user, organising=entry_id is not None) as event:
        entry = access.entered(user, event) if entry_id is None else access.entry(event, entry_id)
        if entry.is_in_field:
            return
        if entry_id is None and not is_check_in_open(event):
            raise Refusal("check_in_closed", _("Check-in opens an hour before the start."), status=409)
        _check_takes(event, 0)
        players = event.competitors.filter(entry=entry)
        (players.filter(user=user) if entry_id is None else players).update(is_checked_in=on)
        _admit_late(event, user, [])


def withdraw(*, event: Tournament, user: User, entry_id: int | None = None) -> None:
    """Oneself or, for an organiser, an entry. In the field a pair goes together, and forfeits its table."""
    with director.changing(event, user, organising=entry_id is not None) as event:
        entry = access.own_entry(user, event) if entry_id is None else access.entry(event, entry_id)
        if entry and entry.is_active:
            _check_not_over(event)
            take_out(event, entry, user, alone=entry_id is None)


def withdraw_bot(*, bot: User) -> None:
    """From the events for people, once staff have marked the account as a bot's."""
    withdraw_from_all(Tournament.objects.filter(allows_bots=False), bot)


@transaction.atomic
def withdraw_from_all(events: QuerySet[Tournament], user: User) -> None:
    """From those that are not over. The hall does this, so the player's rate limit cannot stop it."""
    unfinished = events.filter(status__in=(Tournament.Status.OPEN, Tournament.Status.RUNNING))
    own = Competitor.objects.filter(user=user, tournament__in=unfinished, entry__is_active=True)
    for event_id in own.order_by("tournament").values_list("tournament", flat=True):
        event = director.lock(event_id)
        if not event.is_over and (entry := access.own_entry(user, event)):
            take_out(event, entry, user, alone=True)
            director.advance(event)


def take_out(event: Tournament, entry: Entry, by: User, *, alone: bool) -> None:
    """For a caller that holds the event's lock. Before the field, `alone` leaves their partner entered."""
    players = event.competitors.filter(entry=entry)
    if not entry.is_in_field:
        (players.filter(user=by) if alone else players).delete()
        event.entries.filter(pk=entry.pk, players=None).delete()
        return
    event.entries.filter(pk=entry.pk).update(is_active=False)
    log.write(event, Action.WITHDRAW, by, entry_id=entry.pk)
    pairing = access.next_pairing(entry)
    # In an arena this is a pause, which lets the game in play finish.
    if pairing and pairing.table_id and not event.minutes:
        for user_id in players.exclude(user=None).values_list("user", flat=True):
            seating.dismiss(table_id=str(pairing.table_id), user_id=user_id)
    if event.is_on_demand and not event.competitors.filter(is_bot=False, entry__is_active=True).exists():
        starting.end(event, Action.CANCEL, by)


def reinstate(*, event: Tournament, user: User, entry_id: int) -> None:
    """For an organiser."""
    with director.changing(event, user, organising=True) as event:
        _rejoin(event, access.entry(event, entry_id), user)


def is_check_in_open(event: Tournament) -> bool:
    return not event.is_open or not event.starts_at or event.starts_at - CHECK_IN_OPENS <= clock.now()


def takes_entries(event: Tournament) -> bool:
    if not event.is_running or event.is_on_demand:
        return event.is_open
    return SYSTEMS[event.system].takes_late_entries(stored.read(event))


def competitors(event: Tournament, groups: Sequence[Sequence[Person]]) -> list[list[Competitor]]:
    """Checked, and not yet saved."""
    numbers = {each for group in groups for each in group if isinstance(each, int) and 0 < each < 2**63}
    users = User.objects.filter(is_active=True).in_bulk(access.audience(event, numbers))

    def one(person: Person) -> Competitor:
        if isinstance(person, int):
            if person not in users:
                raise _not_eligible()
            _check_welcome(event, users[person])
            return Competitor(user=users[person])
        if not event.is_in_person:
            raise Refusal("account_needed", _("Online, every player needs an account."))
        return Competitor(name=club_limits.name(person))

    size = suiting.entry_size(event)
    if any(not 1 <= len(group) <= size for group in groups):
        raise _wrong_size(size)
    return [[one(person) for person in group] for group in groups]


def check_is_new(event: Tournament, newcomer: Competitor) -> None:
    if _identity(newcomer) in map(_identity, event.competitors.all()):
        raise _twice(newcomer)


def _invite(event: Tournament, own: Entry, user: User, partner_id: int) -> None:
    if suiting.entry_size(event) == 1:
        raise _wrong_size(1)
    [[partner]] = competitors(event, [[partner_id]])
    if partner_id == user.pk or partner_id in friends.avoided(user.pk):
        raise _not_eligible()
    assert partner.user
    theirs = access.own_entry(partner.user, event)
    if theirs == own:
        return
    if any(each and each.players.count() > 1 for each in (own, theirs)):
        raise Refusal("has_partner", _("One of you has a partner already."), status=409)
    if theirs and theirs.invited_id == user.pk:
        field.join(theirs.pk, own.pk)
    elif own.invited_id == partner_id:
        return
    else:
        event.entries.filter(pk=own.pk).update(invited=partner_id)
    live.tell(event.pk, {partner_id: None})


def _admit_late(event: Tournament, by: User, present: list[int]) -> None:
    if event.is_running and takes_entries(event):
        event.competitors.filter(user__in=present).update(is_checked_in=True)
        for entry_id in field.admit(event):
            log.write(event, Action.LATE_ENTRY, by, entry_id=entry_id)


def _rejoin(event: Tournament, entry: Entry, by: User) -> None:
    if not entry.is_active:
        _check_not_over(event)
        # Staff may have marked either of a pair since it entered.
        for player in User.objects.filter(pk__in=entry.players.values("user")):
            _check_welcome(event, player)
        event.entries.filter(pk=entry.pk).update(is_active=True)
        log.write(event, Action.REJOIN, by, entry_id=entry.pk)


def _check_left_freely(event: Tournament, entry: Entry, user: User) -> None:
    if entry.is_active or access.organises(user, event):
        return
    last = event.log.filter(entry=entry, action__in=(Action.WITHDRAW, Action.NO_SHOW)).order_by("pk").last()
    if last and last.by_id and not entry.players.filter(user=last.by_id).exists():
        message = _("An organiser withdrew you, so only an organiser can bring you back.")
        raise Refusal("withdrawn_by_organiser", message, status=403)


def _check_takes(event: Tournament, more: int) -> None:
    if not takes_entries(event):
        raise Refusal("entries_closed", _("This tournament takes no more entries."), status=409)
    is_round_robin = event.system == "round_robin"
    most = limits.MOST_IN_ROUND_ROBIN * suiting.entry_size(event) if is_round_robin else limits.MOST_PLAYERS
    most = event.settings["seats"] if event.is_sit_and_go else most
    if more and event.competitors.count() + more > most:
        raise _full(most)


def _check_welcome(event: Tournament, user: User) -> None:
    if user.is_bot and not event.allows_bots:
        raise access.no_bots()


def _check_not_over(event: Tournament) -> None:
    if event.is_over:
        raise Refusal("tournament_over", _("This tournament is over."), status=409)


def _identity(competitor: Competitor) -> Person:
    return competitor.user_id or text.folded(competitor.name)


def _twice(competitor: Competitor) -> Refusal:
    message = _("%(name)s is entered twice. If they are two people, add something to tell them apart.")
    return Refusal("entered_twice", message % {"name": competitor.shown_name}, status=409)


def _full(most: int) -> Refusal:
    return Refusal(
        "tournament_full", _("This tournament takes at most %(most)d players.") % {"most": most}, status=409
    )


def _wrong_size(size: int) -> Refusal:
    return Refusal(
        "bad_entry", _("An entry is one player.") if size == 1 else _("An entry is one player or a pair.")
    )


def _not_eligible() -> Refusal:
    return Refusal("no_such_player", _("That player cannot enter this tournament."), status=404)
