"""Export and erase a player's part in tournaments. Their results stay, under "Deleted player"."""

from accounts.models import User
from games.rules.contract import Json
from lobby.tournaments import entries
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
    entries.withdraw_from_all(Tournament.objects.all(), user)
    Entry.objects.filter(invited=user).update(invited=None)


EXPORTERS = {"tournaments": export}
FIRST_ERASERS = [erase]
