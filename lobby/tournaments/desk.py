"""What an organiser does to an event. Each goes in its log. `results` has entering and correcting results."""

from datetime import timedelta

from django.db import transaction
from django.utils.translation import gettext as _

from accounts.models import User
from bowang.core import clock, journal
from bowang.core.errors import Refusal
from games.tables import seating
from games.tables.stakes import admission
from lobby.catalogue import services as catalogue
from lobby.clubs import limits as club_limits
from lobby.tournaments import access, director, entries, limits, live, log, rounds, starting, suiting
from lobby.tournaments.log import Action
from lobby.tournaments.models import Pairing, Tournament


def start(*, event: Tournament, user: User) -> None:
    """Harmless once it has started. The first tables are open on return, and the director opens the rest."""
    with director.changing(event, user, organising=True) as event:
        if event.is_open:
            if not event.is_in_person:
                admission.check_hall_is_open()
                catalogue.listing(event.game)
            if refusal := starting.obstacle(event):
                raise refusal
            starting.start(event, user)
        elif event.status == Tournament.Status.CANCELLED:
            raise _not_running()
    director.open_tables(event.pk)


def cancel(*, event: Tournament, user: User, reason: str = "") -> None:
    """Its hands in play are void. A weekly event still comes round next week."""
    with director.changing(event, user, organising=True, cancelling=True) as event:
        _cancel(event, user, reason)


def stop_repeating(*, event: Tournament, user: User) -> None:
    """This week's is the last."""
    with director.changing(event, user, organising=True) as event:
        if event.is_weekly and not event.is_open:
            raise Refusal("already_repeated", _("Next week's is open already. Stop it there."), status=409)
        if event.is_weekly:
            event.is_weekly = False
            log.write(event, Action.STOP_REPEATING, user)


def pause(*, event: Tournament, user: User, reason: str = "") -> None:
    """Tables in play go on. Nothing more is paired or opened, and the event's clock stands still."""
    with director.changing(event, user, organising=True) as event:
        _require_running(event)
        if not event.paused_at:
            event.paused_at = clock.now()
            log.write(event, Action.PAUSE, user, reason=reason)


def resume(*, event: Tournament, user: User) -> None:
    with director.changing(event, user, organising=True) as event:
        if not event.paused_at:
            return
        now = clock.now()
        length, event.paused_at = max(now - event.paused_at, timedelta()), None
        event.paused_ms += length // timedelta(milliseconds=1)
        if event.is_in_person and event.round_began_at:
            event.round_began_at = min(event.round_began_at + length, now)
        waiting = event.pairings.exclude(opens_at=None)
        waiting.update(opens_at=now + rounds.paced(rounds.REST_SECONDS), waits_until=None)
        log.write(event, Action.RESUME, user)


def begin_round(*, event: Tournament, user: User, round: int | None = None) -> None:
    """In person, start the round's clock. Online, cut the break short."""
    with director.changing(event, user, organising=True) as event:
        _require_round(event, round)
        if event.paused_at:
            raise Refusal("paused", _("The tournament is paused."), status=409)
        if not event.round_began_at:
            event.round_began_at = clock.now()
            event.pairings.exclude(opens_at=None).update(opens_at=clock.now())
            log.write(event, Action.BEGIN_ROUND, user)


def extend(*, event: Tournament, user: User, minutes: int, round: int | None = None) -> None:
    """The round at every table that has not finished, or a whole arena."""
    with director.changing(event, user, organising=True) as event:
        _require_round(event, round)
        if not (length := event.minutes or event.settings["minutes"]):
            raise Refusal("no_time_limit", _("This tournament's rounds have no time limit."), status=409)
        if (
            minutes not in limits.EXTRA_MINUTES
            or length + event.extra_minutes + minutes > 2 * limits.MINUTES[-1]
        ):
            message = _("Extend it by 1 to %(most)d minutes.") % {"most": limits.EXTRA_MINUTES[-1]}
            raise Refusal("bad_minutes", message)
        if event.minutes:
            event.minutes += minutes
        else:
            event.extra_minutes += minutes
            playing = event.pairings.filter(result__isnull=True).exclude(table=None)
            # In id order, as a node's writer locks them.
            for table in playing.order_by("table").values_list("table", flat=True):
                seating.extend(table_id=str(table), minutes=minutes)
        log.write(event, Action.EXTEND, user, minutes=minutes)


def pair_again(
    *, event: Tournament, user: User, round: int | None = None, swap: tuple[int, int] | None = None
) -> None:
    """From the results and entries as they now are. With `swap`, those two entries change places instead."""
    with director.changing(event, user, organising=True) as event:
        _require_round(event, round)
        if event.round_began_at or not event.round:
            raise Refusal("round_begun", _("That round has begun."), status=409)
        log.write(event, Action.PAIR_AGAIN, user, swapped=list(swap or ()))
        if swap:
            _swap(event, *swap)
        else:
            unpair(event)


def unpair(event: Tournament) -> None:
    """For a caller that holds the lock. The director then pairs the round afresh, unless it is paused."""
    event.pairings.filter(round=event.round).delete()
    # Whoever entered during the break has now missed one round fewer.
    event.entries.filter(missed=event.round).update(missed=event.round - 1)
    event.round -= 1
    event.round_began_at = clock.now() if event.round else None


def substitute(
    *, event: Tournament, user: User, competitor_id: int, substitute: entries.Person, reason: str = ""
) -> None:
    """The entry keeps its results. A table that is open is finished by those who were called to it."""
    with director.changing(event, user, organising=True) as event:
        if event.is_over:
            raise _not_running()
        if not (leaving := event.competitors.filter(pk=competitor_id).first()):
            raise Refusal("no_such_player", _("That player is not in this tournament."), status=404)
        [[coming]] = entries.competitors(event, [[substitute]])
        if (coming.user_id, coming.name) == (leaving.user_id, leaving.name):
            return
        # Somebody who waits for a partner, or did not check in, is a ready substitute.
        event.competitors.filter(user=coming.user_id or 0, entry__is_in_field=False).delete()
        entries.check_is_new(event, coming)
        change = {"out": leaving.user_id or leaving.shown_name, "in": coming.user_id or coming.name}
        coming.pk, coming.tournament, coming.entry_id = leaving.pk, event, leaving.entry_id
        coming.is_checked_in = True
        coming.save()
        event.entries.filter(players=None).delete()
        entry = access.entry(event, coming.entry_id)
        if (pairing := access.next_pairing(entry)) and not pairing.table_id:
            pairing.sides[pairing.entries.index(entry.pk)] = [
                each.user_id for each in entry.players.all() if each.user_id
            ]
            pairing.save()
        log.write(event, Action.SUBSTITUTE, user, entry_id=entry.pk, reason=reason, change=change)
        live.tell(event.pk, dict.fromkeys(filter(None, [leaving.user_id, coming.user_id])))


@transaction.atomic
def cancel_as_staff(*, staff: User, event: Tournament, reason: str) -> None:
    with director.changing(event, staff, cancelling=True) as event:
        event.is_weekly = False
        _cancel(event, staff, "")
        journal.record(staff, "tournament.cancel", event, reason=reason)


@transaction.atomic
def rename_as_staff(*, staff: User, event: Tournament, name: str, reason: str) -> None:
    with director.changing(event, staff, cancelling=True) as event:
        before, event.name = event.name, club_limits.name(name)
        journal.record(
            staff, "tournament.rename", event, changes={"name": [before, event.name]}, reason=reason
        )


def _cancel(event: Tournament, by: User, reason: str) -> None:
    if event.status == Tournament.Status.FINISHED:
        raise Refusal("tournament_over", _("This tournament is over."), status=409)
    if not event.is_over:
        starting.end(event, Action.CANCEL, by, reason)


def _swap(event: Tournament, one: int, other: int) -> None:
    if event.system not in suiting.USUAL_ROUNDS:
        raise Refusal("fixed_pairings", _("This system decides every pairing itself."), status=409)
    pairings = list(event.pairings.filter(round=event.round))
    sides = {entry: side for each in pairings for entry, side in zip(each.entries, each.sides, strict=True)}
    if one == other or one not in sides or other not in sides:
        raise Refusal("no_such_entry", _("Choose two entries that are in this round."), status=404)
    across = {one: other, other: one}
    changed = [each for each in pairings if across.keys() & each.entries]
    for each in changed:
        each.entries = [across.get(entry, entry) for entry in each.entries]
        each.sides, each.version = [sides[entry] for entry in each.entries], each.version + 1
    Pairing.objects.bulk_update(changed, ["entries", "sides", "version"])


def _require_running(event: Tournament) -> None:
    if not event.is_running:
        raise _not_running()


def _require_round(event: Tournament, round: int | None) -> None:
    """A page that was opened in an earlier round must not act on this one."""
    _require_running(event)
    if round not in (None, event.round):
        raise Refusal("stale_round", _("That round is over."), status=409)


def _not_running() -> Refusal:
    return Refusal("not_running", _("This tournament is not under way."), status=409)
