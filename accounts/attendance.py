"""Record who is online. Each node lists whom it holds a socket to, and its lease vouches for the list."""

from collections.abc import Collection
from typing import Any

from django.db.models import QuerySet

from accounts.models import Connection
from bowang.core import clock
from bowang.core.db.database import in_thread
from bowang.core.realtime import leases
from bowang.core.realtime.node import Node, Part

# Going from one page to the next closes a socket and opens another.
LINGER_SECONDS = 10


def online_among(user_ids: Collection[int]) -> set[int]:
    connections = Connection.objects.filter(user__in=user_ids, node__in=leases.alive().values("node"))
    return set(connections.values_list("user", flat=True))


def looking() -> QuerySet[Connection, Any]:
    """A subquery of the players who are online, unless all their pages are out of sight."""
    return Connection.objects.filter(is_hidden=False, node__in=leases.alive().values("node")).values("user")


class Attendance(Part):
    def __init__(self, node: Node) -> None:
        super().__init__(node)
        self._sockets: dict[object, int] = {}
        self._left_at: dict[int, int] = {}
        self._in_sight: dict[object, bool] = {}
        self._recorded: dict[int, bool] = {}
        self._is_new = True

    def arrive(self, user_id: int, socket: object) -> None:
        self._sockets[socket] = user_id

    def show(self, socket: object, *, is_in_sight: bool) -> None:
        """A page has one socket that says this. Its others, such as a table's, say nothing."""
        self._in_sight[socket] = is_in_sight

    def leave(self, socket: object) -> None:
        self._in_sight.pop(socket, None)
        if user_id := self._sockets.pop(socket, None):
            self._left_at[user_id] = clock.now_ms()

    async def beat(self) -> None:
        now = clock.now_ms()
        self._left_at = {
            user: at for user, at in self._left_at.items() if 0 <= now - at < LINGER_SECONDS * 1000
        }
        said = [(user, self._in_sight.get(socket)) for socket, user in self._sockets.items()]
        hidden = {user for user, sight in said if sight is False} - {user for user, sight in said if sight}
        present = {user: user in hidden for user in (*self._sockets.values(), *self._left_at)}
        await in_thread(self._record, present)

    def _record(self, present: dict[int, bool]) -> None:
        """With each player, whether they are hidden."""
        if self._is_new:
            # A node that only seemed dead writes its rows again at its next beat.
            Connection.objects.exclude(node__in=leases.alive().values("node")).delete()
            self._is_new = False
        own = Connection.objects.filter(node=self.node.id)
        if present == self._recorded and own.count() == len(present):
            return
        recorded = dict(own.values_list("user", "is_hidden"))
        if gone := recorded.keys() - present.keys():
            own.filter(user__in=gone).delete()
        Connection.objects.bulk_create(
            (
                Connection(user_id=user, node=self.node.id, is_hidden=is_hidden)
                for user, is_hidden in present.items() - recorded.items()
            ),
            update_conflicts=True,
            update_fields=["is_hidden"],
            unique_fields=["user", "node"],
        )
        self._recorded = present
