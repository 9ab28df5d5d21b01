"""Make up an event's field: new entries, the draw for partners, bots, and ratings for seeding."""

import secrets
from collections.abc import Sequence

from django.db.models import Count

from bowang.core.db import sql
from games.rules.chance import Chance
from lobby.ratings.models import Standing
from lobby.tournaments import suiting
from lobby.tournaments.models import Competitor, Entry, Tournament


def add(event: Tournament, groups: Sequence[Sequence[Competitor]]) -> list[Entry]:
    """An entry for each group of competitors, who need not have been saved."""
    made = Entry.objects.bulk_create(Entry(tournament=event, key=secrets.token_hex(12)) for _group in groups)
    for entry, group in zip(made, groups, strict=True):
        for each in group:
            each.tournament, each.entry = event, entry
    everybody = [each for group in groups for each in group]
    Competitor.objects.bulk_update([each for each in everybody if each.pk], ["entry"])
    Competitor.objects.bulk_create(each for each in everybody if not each.pk)
    return made


def join(entry_id: int, other_id: int) -> None:
    """Make one pair of two who entered alone."""
    Competitor.objects.filter(entry=other_id).update(entry=entry_id)
    Entry.objects.filter(pk=other_id).delete()
    Entry.objects.filter(pk=entry_id).update(invited=None)


def ready(event: Tournament) -> dict[int, int]:
    """How many players each entry has that waits to join the field. With check-in, all have checked in."""
    waiting = event.entries.filter(is_in_field=False)
    waiting = waiting.exclude(players__is_checked_in=False) if event.has_check_in else waiting
    return dict(waiting.values_list("pk").annotate(size=Count("players")).order_by("pk"))


def admit(event: Tournament) -> list[int]:
    """Those who came alone to a game of pairs are paired by lot. One who is left over waits for a partner."""
    size, waiting = suiting.entry_size(event), ready(event)
    whole = [entry for entry, players in waiting.items() if players == size]
    # Somebody who comes late and has invited a partner waits for the answer.
    inviting = () if event.is_open else set(event.entries.exclude(invited=None).values_list("pk", flat=True))
    alone = [entry for entry, players in waiting.items() if players < size and entry not in inviting]
    drawn = Chance(bytes.fromhex(event.seed)).stream(f"draw/{event.round}").shuffled(alone)
    for entry, other in zip(drawn[::2], drawn[1::2], strict=False):
        join(entry, other)
        whole.append(entry)
    if len(drawn) % 2 and event.is_open and not event.is_in_person:
        [bot] = bots(event, 1)
        bot.tournament, bot.entry_id = event, drawn[-1]
        bot.save()
        whole.append(drawn[-1])
    sql.update(Entry, [{"pk": entry, "rating": rating} for entry, rating in _ratings(event, whole).items()])
    event.entries.filter(pk__in=whole).update(is_in_field=True, missed=event.round, invited=None)
    return whole


def bots(event: Tournament, count: int) -> list[Competitor]:
    first = event.competitors.filter(is_bot=True).count() + 1
    return [Competitor(name=str(first + each), is_bot=True, is_checked_in=True) for each in range(count)]


def _ratings(event: Tournament, entries: list[int]) -> dict[int, int]:
    """A pair's is the mean of those who have one."""
    players, wanted = event.competitors.all(), set(entries)
    rated = Standing.objects.filter(game=event.game, rated_hands__gt=0, user__in=players.values("user"))
    by_user, by_entry = dict(rated.values_list("user", "rating")), dict[int, list[float]]()
    for entry, user in players.values_list("entry", "user"):
        if user in by_user and entry in wanted:
            by_entry.setdefault(entry, []).append(by_user[user])
    return {entry: round(sum(own) / len(own)) for entry, own in by_entry.items()}
