"""The queue for the bots' ladder: a quick match with no beans, which the hall's own bots fill if need be."""

from datetime import timedelta

from django.db import transaction
from django.utils.translation import gettext as _

from accounts import friends, services
from accounts.models import User
from bowang.core import clock
from bowang.core.errors import Refusal
from bowang.core.models import Policy
from games.rules.listing import Listing
from games.tables import access, offering, seating
from games.tables.engine.state import Table, Terms
from games.tables.scheduling import dealing
from games.tables.stakes import admission
from lobby.catalogue import services as catalogue
from lobby.matchmaking import matching
from lobby.matchmaking.models import Ticket

QUEUE = "ladder"
"""A ticket's `tier`."""
HOUSE_BOTS_AFTER = timedelta(seconds=15)


def require_bot(user: User) -> None:
    if not user.is_bot:
        raise Refusal("bots_only", _("The ladder is for bot accounts."), status=403)


def enter(*, bot: User, listed: Listing) -> str | None:
    """The table, or None while waiting."""
    require_bot(bot)
    if found := just_seated(bot, listed):
        return found
    services.check_may_play(bot)
    admission.check_hall_is_open()
    with transaction.atomic():
        # Locked first, so that nobody seats this bot between its standing up and its queueing.
        ticket = Ticket.objects.select_for_update().filter(user=bot).first()
        seating.stand_up(user=bot)
        now, game = clock.now(), listed.game.id
        since = ticket.since if ticket and (ticket.game, ticket.tier) == (game, QUEUE) else now
        wait = {"game": game, "tier": QUEUE, "since": since, "until": now + matching.API_PATIENCE}
        Ticket.objects.update_or_create(user=bot, defaults=wait)
    return check(bot=bot)


def check(*, bot: User) -> str | None:
    """Keep the bot's place, and seat it if it can be."""
    own, now = Ticket.objects.filter(user=bot, tier=QUEUE), clock.now()
    if ticket := own.first():
        # The machine's clock may have been set back since the wait began.
        own.update(since=min(ticket.since, now), until=now + matching.API_PATIENCE)
        if not (listed := offering.offered().get(ticket.game)):
            own.delete()
        elif not Policy.current().maintenance:
            _try_table(bot, listed, with_house_bots=now - ticket.since >= HOUSE_BOTS_AFTER)
    table = _table_of(bot)
    return table.id if table else None


def cancel(*, bot: User) -> None:
    Ticket.objects.filter(user=bot, tier=QUEUE).delete()


def is_waiting(bot: User) -> bool:
    return Ticket.objects.filter(user=bot, tier=QUEUE).exists()


def just_seated(bot: User, listed: Listing) -> str | None:
    """A repeated request must not take a bot away from the table that the first one found."""
    table = _table_of(bot)
    if not table or table.terms.game != listed.game.id or len(table.occupied) < table.players_needed:
        return None
    return table.id if any(seat.user == bot.pk and seat.newcomer for seat in table.seats) else None


def _table_of(bot: User) -> Table | None:
    table = access.table_of(bot)
    return table if table and table.terms.kind == "match" and not table.terms.tier else None


@transaction.atomic
def _try_table(bot: User, listed: Listing, *, with_house_bots: bool) -> None:
    game, needed = listed.game, matching.players_needed(listed)
    queue = matching.waiting().filter(game=game.id, tier=QUEUE, user__is_active=True)
    locked = list(queue.select_related("user").select_for_update(of=["self"]).order_by("user_id"))
    if not any(ticket.user_id == bot.pk for ticket in locked):
        return
    players = [bot]
    for ticket in sorted(locked, key=lambda each: each.since):
        if len(players) < needed and _may_meet(ticket.user, players):
            players.append(ticket.user)
    if len(players) == needed or with_house_bots:
        Ticket.objects.filter(user__in=players).delete()
        options = catalogue.options(listed, listed.tiers[0].options if listed.tiers else {})
        house = 0 if len(players) == needed else dealing.company(game, listed.seats) - len(players)
        terms = Terms(game.id, "match", listed.seats, options)
        seating.open_table(terms=terms, players=players, bots=house, shuffle=True)


def _may_meet(bot: User, others: list[User]) -> bool:
    """Two bots of one owner could hand each other any number of wins."""
    if any((each.owner_id or each.pk) == (bot.owner_id or bot.pk) for each in others):
        return False
    return not friends.avoided(bot.pk) & {each.pk for each in others}
