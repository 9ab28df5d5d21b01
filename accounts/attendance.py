"""Record who is online. Each node lists whom it holds a socket to, and its lease vouches for the list."""

from collections.abc import Collection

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


class Attendance(Part):
    def __init__(self, node: Node) -> None:
        super().__init__(node)
        self._sockets: dict[object, int] = {}
        self._left_at: dict[int, int] = {}
        self._recorded: set[int] = set()
        self._is_new = True

    def arrive(self, user_id: int, socket: object) -> None:
        self._sockets[socket] = user_id

    def leave(self, socket: object) -> None:
        if user_id := self._sockets.pop(socket, None):
            self._left_at[user_id] = clock.now_ms()

    async def beat(self) -> None:
        now = clock.now_ms()
        self._left_at = {
            user: at for user, at in self._left_at.items() if 0 <= now - at < LINGER_SECONDS * 1000
        }
        await in_thread(self._record, {*self._sockets.values(), *self._left_at})

    def _record(self, present: set[int]) -> None:
        if self._is_new:
            # A node that only seemed dead writes its rows again at its next beat.
            Connection.objects.exclude(node__in=leases.alive().values("node")).delete()
            self._is_new = False
        own = Connection.objects.filter(node=self.node.id)
        if present == self._recorded and own.count() == len(present):
            return
        recorded = set(own.values_list("user", flat=True))
        if gone := recorded - present:
            own.filter(user__in=gone).delete()
        arrivals = (Connection(user_id=user, node=self.node.id) for user in present - recorded)
        Connection.objects.bulk_create(arrivals, ignore_conflicts=True)
        self._recorded = present
