"""Whether players are offline, online or playing. Only their friends are told."""

from collections.abc import Collection
from dataclasses import dataclass

from accounts import attendance
from games.tables.models import SeatClaim
from lobby.social.payloads import Status


@dataclass(frozen=True)
class Presence:
    status: Status
    game: str | None = None
    table: str | None = None
    """Only if it may be watched."""


def of(user_ids: Collection[int]) -> dict[int, Presence]:
    online = attendance.online_among(user_ids)
    found = {each: Presence("online" if each in online else "offline") for each in user_ids}
    seats = SeatClaim.objects.filter(user__in=user_ids, table__is_open=True)
    for user, table, terms in seats.values_list("user", "table", "table__snapshot__terms"):
        if user in online:
            # Being a friend is no way in to a table that has an owner, such as a club's.
            is_open = terms["spectators"] and not terms.get("owner")
            found[user] = Presence("playing", terms["game"], str(table) if is_open else None)
    return found
