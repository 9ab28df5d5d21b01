"""Quick match: strangers at one tier are seated in the order they came, in random seats."""

from collections import defaultdict
from contextlib import suppress
from datetime import timedelta
from typing import NamedTuple

from django.conf import settings
from django.db import transaction
from django.db.models import Count, QuerySet
from django.utils.translation import gettext as _

from accounts import services
from accounts.models import User
from bowang.core import clock
from bowang.core.db import sql
from bowang.core.errors import Refusal
from bowang.core.models import Policy
from games.registry import GAMES
from games.rules.listing import Listing, Tier
from games.tables import access, offering, seating
from games.tables.engine.state import Terms
from games.tables.models import SeatClaim
from games.tables.scheduling import dealing
from games.tables.stakes import admission
from games.tables.storage import queries, store
from lobby.catalogue import services as catalogue
from lobby.matchmaking.models import Ticket
from wallet import house

# How long after last asking a player still counts as waiting. The waiting page asks each second.
API_PATIENCE = timedelta(seconds=60)
PAGE_PATIENCE = timedelta(seconds=5)
BOTS_AFTER = timedelta(seconds=8)


class Crowd(NamedTuple):
    playing: int = 0
    waiting: int = 0


def enter(*, user: User, listed: Listing, tier: Tier, patience: timedelta) -> str | None:
    """The table, or None while waiting."""
    if found := just_matched(user, listed, tier):
        return found
    leaving = access.table_id_of(user)
    services.check_may_play(user)
    admission.check_hall_is_open()
    with transaction.atomic():
        # Locked first, so that nobody matches this player between their standing up and their queueing.
        ticket = Ticket.objects.select_for_update().filter(user=user).first()
        seating.stand_up(user=user)
        admission.admit(user.pk, tier.entry)
        now = clock.now()
        same_wait = ticket and (ticket.game, ticket.tier) == (listed.game.id, tier.id)
        since = ticket.since if ticket and same_wait else now
        wait = {"game": listed.game.id, "tier": tier.id, "since": since, "until": now + patience}
        Ticket.objects.update_or_create(user=user, defaults=wait)
    return check(user=user, patience=patience, leaving=leaving)


def check(*, user: User, patience: timedelta, leaving: str | None = None) -> str | None:
    """Keep the player's place, and seat them if they can be."""
    if ticket := Ticket.objects.filter(user=user).first():
        now = clock.now()
        # The machine's clock may have been set back since the wait began.
        Ticket.objects.filter(user=user).update(since=min(ticket.since, now), until=now + patience)
        policy, wanted = Policy.current(), waited_for(ticket)
        if wanted is None or (user.is_guest and not policy.guest_play):
            cancel(user=user)
        elif not policy.maintenance:
            listed, tier = wanted
            if not (listed.game.open_seating and _try_running_tables(user, listed, tier, leaving)):
                is_late = clock.now() - ticket.since >= BOTS_AFTER
                with_bots = is_late and not why_no_bots(user, listed, tier)
                _try_new_table(user, listed, tier, with_bots, guests=policy.guest_play)
    table = access.table_of(user)
    return table.id if table and table.terms.kind == "match" else None


def waited_for(ticket: Ticket) -> tuple[Listing, Tier] | None:
    """None once the game or the tier is switched off."""
    if listed := offering.offered().get(ticket.game):
        return next(((listed, tier) for tier in listed.tiers if tier.id == ticket.tier), None)
    return None


def cancel(*, user: User) -> None:
    Ticket.objects.filter(user=user).delete()


def give_up(*, user: User) -> None:
    """Cancel, and also step away from a match that was found a moment ago."""
    cancel(user=user)
    table = access.table_of(user)
    if table and table.terms.kind == "match":
        seating.stand_up(user=user)


def waiting() -> QuerySet[Ticket]:
    """A ticket that lasts longer than any is given for is from before the clock was set back."""
    now, longest = clock.now(), API_PATIENCE + timedelta(milliseconds=clock.SKEW_MS)
    return Ticket.objects.filter(until__gt=now, until__lte=now + longest)


def crowds() -> defaultdict[tuple[str, str], Crowd]:
    """The people, never the bots, at each game and tier."""
    playing = {(game, tier): count for game, tier, count in queries.seated_by_tier()}
    tickets = waiting().values_list("game", "tier").annotate(Count("user")) if sql.exists(Ticket) else ()
    queued = {(game, tier): count for game, tier, count in tickets}
    return defaultdict(
        Crowd, {key: Crowd(playing.get(key, 0), queued.get(key, 0)) for key in playing | queued}
    )


def others_waiting(ticket: Ticket) -> int:
    """Those whom this player could be seated with."""
    others = waiting().filter(game=ticket.game, tier=ticket.tier).exclude(user=ticket.user_id)
    return others.exclude(user__in=admission.unwelcome(ticket.user_id)).count() if others.exists() else 0


def why_no_bots(user: User, listed: Listing, tier: Tier) -> str | None:
    """None if bots will take the seats that stay empty."""
    if not Policy.current().match_bots:
        return _("This hall seats no bots in quick matches.")
    # Switching the lowest tier off does not move the house's bots up to higher stakes.
    if tier.id != GAMES[listed.game.id].listing.tiers[0].id:
        return _("Bots do not play at these stakes.")
    if not house.can_stake((dealing.company(listed.game, listed.seats) - 1) * tier.cap):
        return _("The bots have no beans left to stake just now.")
    if admission.has_won_enough_from_bots(user.pk):
        return _("You have won all that one player may from bots today.")
    return None


def just_matched(user: User, listed: Listing, tier: Tier) -> str | None:
    """A repeated request must not take a player away from the table that the first one found."""
    if not (table := access.table_of(user)):
        return None
    unplayed = any(seat.user == user.pk and seat.newcomer for seat in table.seats)
    fresh = unplayed and len(table.occupied) >= table.players_needed
    return table.id if fresh and (table.terms.game, table.terms.tier) == (listed.game.id, tier) else None


@transaction.atomic
def _try_running_tables(user: User, listed: Listing, tier: Tier, leaving: str | None) -> bool:
    """The fullest that has room, so that players gather; the one just left only if there is no other."""
    ticket = Ticket.objects.select_for_update().filter(user=user).first()
    claims = SeatClaim.objects.filter(table__game=listed.game.id, table__tier=tier.id)
    tables = claims.values("table").annotate(players=Count("user")).filter(players__lt=listed.seats)
    fullest = map(str, tables.order_by("-players").values_list("table", flat=True))
    for table_id in sorted(fullest, key=lambda each: each == leaving) if ticket else ():
        table = store.load(table_id)
        if admission.unwelcome(user.pk) & table.users:
            continue
        if any(seat.is_bot for seat in table.seats) and admission.has_won_enough_from_bots(user.pk):
            continue
        with suppress(Refusal):  # It has just filled or closed, or is on withdrawn terms.
            seating.sit(table_id=table_id, user=user)
            cancel(user=user)
            return True
    return False


@transaction.atomic
def _try_new_table(user: User, listed: Listing, tier: Tier, with_bots: bool, *, guests: bool) -> None:
    game = listed.game
    needed = players_needed(listed)
    queue = waiting().filter(game=game.id, tier=tier.id, user__is_active=True)
    if not guests:
        queue = queue.filter(user__username__isnull=False)
    if not with_bots and queue.count() < needed:
        return
    locked = list(queue.select_related("user").select_for_update(of=["self"]).order_by("user_id"))
    if not any(ticket.user_id == user.pk for ticket in locked):
        return
    players = [user]
    unwelcome = {user.pk} | admission.unwelcome(user.pk)
    for ticket in sorted(locked, key=lambda each: each.since):
        if len(players) < needed and ticket.user_id not in unwelcome:
            players.append(ticket.user)
            unwelcome |= admission.unwelcome(ticket.user_id)
    enough = len(players) == needed
    if with_bots and not enough:
        players = [user, *(each for each in players[1:] if not admission.has_won_enough_from_bots(each.pk))]
    if enough or with_bots:
        Ticket.objects.filter(user__in=players).delete()
        options = catalogue.options(listed, tier.options)
        terms = Terms(game.id, "match", listed.seats, options, tier, settings.BOWANG_FORFEIT_PERCENT)
        bots = 0 if enough else dealing.company(game, terms.seats) - len(players)
        seating.open_table(terms=terms, players=players, bots=bots, shuffle=True)


def players_needed(listed: Listing) -> int:
    return listed.game.min_seats if listed.game.open_seating else listed.seats
