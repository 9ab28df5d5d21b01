"""Fetch a table for a player or a spectator. A table that they may not see looks like none at all."""

from uuid import UUID

from django.db.models import Q

from accounts.models import Block, Friendship, User
from games.tables import owners
from games.tables.engine.state import Table
from games.tables.models import Head, Participant, WatchPass
from games.tables.storage import queries, store


def table_id_of(user: User) -> str | None:
    return queries.table_of(user.pk)


def table_of(user: User) -> Table | None:
    table_id = table_id_of(user)
    return store.load(table_id) if table_id else None


def table_for(user: User, table_id: UUID, *, or_watching: bool = False) -> Table | None:
    """The table if they sit at it or, with `or_watching`, if they may watch it."""
    if table_id_of(user) == str(table_id):
        return store.load(str(table_id))
    if not or_watching or not Head.objects.filter(id=table_id, is_open=True).exists():
        return None
    table = store.load(str(table_id))
    return table if may_watch(table, {user.pk}) else None


def may_watch(table: Table, users: set[int]) -> set[int]:
    """Those who have a friend seated there, or came with the room's code, unless the room bars them."""
    if table.terms.owner and not table.closed:
        return owners.named(table.terms.owner).watchers(table, users)
    if table.closed or not table.terms.spectators:
        return set()
    seated = table.users
    across = Q(first__in=seated, second__in=users) | Q(first__in=users, second__in=seated)
    pairs = Friendship.objects.filter(across, accepted=True).values_list("first", "second")
    passes = WatchPass.objects.filter(table__pk=table.id, user__in=users).values_list("user", flat=True)
    # Only the host's block counts: being turned away from anybody else's table would give a block away.
    hosts = [table.room.host] if table.room.host else []
    blocked = Block.objects.filter(blocker__in=hosts, blocked__in=users).values_list("blocked", flat=True)
    welcome = {each for pair in pairs for each in pair} | set(passes)
    return (users & welcome) - set(blocked) - set(table.room.removed)


def last_hand_at(user: User, table_id: UUID) -> UUID | None:
    """None unless the last hand that they played there has ended."""
    played = Participant.objects.filter(user=user, hand__table=table_id).select_related("hand").last()
    return played.hand.id if played and played.hand.ended_at else None
