"""Export and erase a player's part in tournaments. Their results stay, under "Deleted player"."""

from accounts.models import User
from games.rules.contract import Json
from lobby.tournaments import access, director, entries
from lobby.tournaments.models import Competitor, Entry, LogLine, Tournament


def export(user: User) -> Json:
    """Nothing about other players."""
    own = Competitor.objects.filter(user=user).select_related("tournament", "entry").order_by("pk")
    lines = LogLine.objects.filter(by=user).order_by("pk")
    return {
        "entries": (
            {"tournament": each.tournament_id, "is_checked_in": each.is_checked_in}
            | {
                name: getattr(each.tournament, name)
                for name in ("name", "game", "system", "status", "started_at")
            }
            | {name: getattr(each.entry, name) for name in ("rank", "score", "is_active")}
            for each in own.iterator()
        ),
        "actions": lines.values("tournament", "action", "reason", "at").iterator(),
    }


def erase(user: User) -> None:
    """They are withdrawn from whatever is not over."""
    unfinished = (Tournament.Status.OPEN, Tournament.Status.RUNNING)
    own = Competitor.objects.filter(user=user, tournament__status__in=unfinished, entry__is_active=True)
    for event_id in own.order_by("tournament").values_list("tournament", flat=True):
        event = director.lock(event_id)
        if not event.is_over and (entry := access.own_entry(user, event)):
            entries.take_out(event, entry, user, alone=True)
            director.advance(event)
    Entry.objects.filter(invited=user).update(invited=None)


EXPORTERS = {"tournaments": export}
FIRST_ERASERS = [erase]
