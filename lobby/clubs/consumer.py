"""The WebSocket of a club's page. It says only that something has changed, and the page asks again."""

import asyncio
from contextlib import suppress

from django.db import Error as DatabaseError

from accounts.models import User
from accounts.sockets import PlayerSocket
from bowang.core.db.database import in_thread
from bowang.core.realtime import push
from bowang.core.realtime.node import Node
from bowang.core.realtime.sockets import Close
from lobby.clubs import access, live
from lobby.clubs.payloads import ChangedFrame

PAUSE_SECONDS = 1
"""Between frames, so that a busy evening costs each page one request a second at most."""
REPEAT_SECONDS = 30
"""In case a message was lost."""


class ClubSocket(PlayerSocket[ChangedFrame]):
    def __init__(self) -> None:
        super().__init__()
        self._club_id = 0
        self._stale = asyncio.Event()
        self._teller: asyncio.Task[None] | None = None

    async def admit(self, user: User) -> bool:
        self._club_id = self.scope["url_route"]["kwargs"]["club"]
        if not await in_thread(self._is_member):
            return False
        await Node.current().switchboard.subscribe(live.topic(self._club_id), self._hear_club)
        self._teller = asyncio.create_task(self._keep_telling())
        return True

    async def answer(self, text: str | None) -> None:
        """The client has nothing to say, but may not flood."""
        self.throttle.allows(open_prompt=None)

    async def withdraw(self) -> None:
        if self._teller:
            self._teller.cancel()
        await Node.current().switchboard.unsubscribe(live.topic(self._club_id), self._hear_club)

    def _hear_club(self, message: push.Message) -> None:
        self._stale.set()

    def _is_member(self) -> bool:
        own = access.memberships().filter(club__pk=self._club_id, user=self.user_id)
        return own.filter(status=access.Status.MEMBER).exists()

    async def _keep_telling(self) -> None:
        while True:
            self.tell({"type": "changed"})
            await asyncio.sleep(PAUSE_SECONDS)
            with suppress(TimeoutError):
                async with asyncio.timeout(REPEAT_SECONDS):
                    await self._stale.wait()
            self._stale.clear()
            with suppress(DatabaseError):
                if not await in_thread(self._is_member):
                    return self.outbox.close(Close.UNSEATED)
