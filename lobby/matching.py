"""Quick match: strangers at one tier are seated in the order they came, in random seats."""

from collections import defaultdict
from contextlib import suppress
from datetime import timedelta
from typing import NamedTuple

from django.conf import settings
from django.db import transaction
from django.db.models import Count, QuerySet

from accounts import services
from accounts.models import User
from bowang.core import clock
from bowang.core.errors import Refusal
from bowang.core.models import Policy
from games.registry import GAMES
from games.rules.listing import Listing, Tier
from games.tables import access, admission, dealing, offering, seating, store
from games.tables.models import SeatClaim
from games.tables.state import Table, Terms
from lobby import catalogue
from lobby.models import Ticket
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
    table = access.table_of(user)
    if table and _just_matched(user, table, listed, tier):
        return table.id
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
    return check(user=user, patience=patience, leaving=table.id if table else None)


def check(*, user: User, patience: timedelta, leaving: str | None = None) -> str | None:
    """Keep the player's place, and seat them if they can be."""
    if ticket := Ticket.objects.filter(user=user).first():
        Ticket.objects.filter(user=user).update(until=clock.now() + patience)
        policy, wanted = Policy.current(), waited_for(ticket)
        if wanted is None or (user.is_guest and not policy.guest_play):
            cancel(user=user)
        elif not policy.maintenance:
            listed, tier = wanted
            if not (listed.game.open_seating and _try_running_tables(user, listed, tier, leaving)):
                with_bots = clock.now() - ticket.since >= BOTS_AFTER and bots_may_fill(listed, tier)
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
    return Ticket.objects.filter(until__gt=clock.now())


def crowds() -> defaultdict[tuple[str, str], Crowd]:
    """The people, never the bots, at each game and tier."""
    seated = SeatClaim.objects.filter(table__kind="match").values_list("table__game", "table__tier")
    playing = {(game, tier): count for game, tier, count in seated.annotate(Count("user"))}
    queued = {
        (game, tier): n for game, tier, n in waiting().values_list("game", "tier").annotate(Count("user"))
    }
    return defaultdict(
        Crowd, {key: Crowd(playing.get(key, 0), queued.get(key, 0)) for key in playing | queued}
    )


def bots_may_fill(listed: Listing, tier: Tier) -> bool:
    most_bots = dealing.company(listed.game, _seats(listed)) - 1
    # Switching the lowest tier off does not move the house's bots up to higher stakes.
    return tier.id == GAMES[listed.game.id].listing.tiers[0].id and house.can_stake(most_bots * tier.cap)


def _just_matched(user: User, table: Table, listed: Listing, tier: Tier) -> bool:
    """A repeated request must not take a player away from the match that the first one found."""
    unplayed = any(seat.user == user.pk and seat.newcomer for seat in table.seats)
    fresh = unplayed and len(table.occupied) >= table.players_needed
    return fresh and (table.terms.game, table.terms.tier) == (listed.game.id, tier)


@transaction.atomic
def _try_running_tables(user: User, listed: Listing, tier: Tier, leaving: str | None) -> bool:
    """The fullest that has room, so that players gather; the one just left only if there is no other."""
    ticket = Ticket.objects.select_for_update().filter(user=user).first()
    claims = SeatClaim.objects.filter(table__game=listed.game.id, table__tier=tier.id)
    tables = claims.values("table").annotate(players=Count("user")).filter(players__lt=listed.seats)
    fullest = map(str, tables.order_by("-players").values_list("table", flat=True))
    for table_id in sorted(fullest, key=lambda each: each == leaving) if ticket else ():
        if admission.unwelcome(user.pk) & store.load(table_id).users:
            continue
        with suppress(Refusal):  # It has just filled or closed, or is on withdrawn terms.
            seating.sit(table_id=table_id, user=user)
            cancel(user=user)
            return True
    return False


@transaction.atomic
def _try_new_table(user: User, listed: Listing, tier: Tier, with_bots: bool, *, guests: bool) -> None:
    game = listed.game
    queue = waiting().filter(game=game.id, tier=tier.id, user__is_active=True)
    if not guests:
        queue = queue.filter(user__username__isnull=False)
    if not with_bots and queue.count() < game.min_seats:
        return
    locked = list(queue.select_related("user").select_for_update(of=["self"]).order_by("user_id"))
    if not any(ticket.user_id == user.pk for ticket in locked):
        return
    players = [user]
    unwelcome = {user.pk} | admission.unwelcome(user.pk)
    for ticket in sorted(locked, key=lambda each: each.since):
        if len(players) < game.min_seats and ticket.user_id not in unwelcome:
            players.append(ticket.user)
            unwelcome |= admission.unwelcome(ticket.user_id)
    enough = len(players) == game.min_seats
    if enough or with_bots:
        Ticket.objects.filter(user__in=players).delete()
        options = catalogue.options(listed, tier.options)
        terms = Terms(game.id, "match", _seats(listed), options, tier, settings.BOWANG_FORFEIT_PERCENT)
        bots = 0 if enough else dealing.company(game, terms.seats) - len(players)
        seating.open_table(terms=terms, players=players, bots=bots, shuffle=True)


def _seats(listed: Listing) -> int:
    return listed.seats if listed.game.open_seating else listed.game.min_seats
