"""What every player's WebSocket shares: who it belongs to, and for how long."""

import asyncio
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from django.db import Error as DatabaseError
from django.utils import translation

from accounts import credentials
from accounts.attendance import Attendance
from accounts.credentials import Proof
from accounts.models import User
from bowang.core import outages
from bowang.core.db.database import in_thread
from bowang.core.realtime import push
from bowang.core.realtime.node import Node, Part, gently
from bowang.core.realtime.sockets import Close, Sent, Socket
from bowang.core.realtime.throttle import Throttle

BEATS_A_ROUND = 7
"""Each socket's credentials are checked once in so many of the node's heartbeats."""
MOST_SOCKETS = 40
"""Of one player on one node. Each is throttled alone, and a tab needs two at most."""


class PlayerSocket(Socket[Sent]):
    """On its own, it refuses everybody."""

    def __init__(self) -> None:
        super().__init__()
        self.user_id = 0
        self.throttle = Throttle()
        self._open = False

    async def admit(self, user: User) -> bool:
        return False

    async def answer(self, text: str | None) -> None:
        """Handle a client's frame, in its language."""

    async def withdraw(self) -> None:
        """Undo `admit`, however far it got."""

    def hear(self, message: push.Message) -> None:
        """A message to this socket's user."""
        if message["kind"] == "recheck":
            Doorman.current().check_now(self)

    def sign_out(self) -> None:
        self._open = False
        self.outbox.close(Close.SIGNED_OUT)

    async def connect(self) -> None:
        try:
            await self._let_in()
        except outages.ERRORS:
            await self._turn_away(Close.BUSY)

    async def _turn_away(self, code: Close) -> None:
        """A refused handshake could only say 403, which means that there is no use in trying again."""
        self._open = False
        self.outbox.close(code)
        await self.accept()

    async def _let_in(self) -> None:
        headers = {name.decode("latin-1"): value.decode("latin-1") for name, value in self.scope["headers"]}
        request = credentials.handshake_request(headers)
        self.language = translation.get_language_from_request(request)
        # For this socket's task alone, and for as long as it lasts.
        translation.activate(self.language)
        if found := await in_thread(credentials.identify, request):
            user, proof = found
            self.user_id, self._open = user.pk, True
            if Doorman.current().enter(self, proof) > MOST_SOCKETS:
                await self._turn_away(Close.FLOODING)
                return
            await Node.current().switchboard.subscribe(push.user_topic(user.pk), self.hear)
            self._open = await self.admit(user) and self._open
        if not self._open:
            await self.close()
            return
        Attendance.current().arrive(self.user_id, self)
        await self.accept()

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        if not self._open or self.throttle.flooded:
            return
        await self.answer(text_data)
        if self.throttle.flooded:
            self.outbox.close(Close.FLOODING)

    async def release(self) -> None:
        if self.user_id:
            Doorman.current().leave(self)
            Attendance.current().leave(self)
            try:
                await self.withdraw()
            finally:
                # Daphne cancels us if the database keeps us waiting.
                await Node.current().switchboard.unsubscribe(push.user_topic(self.user_id), self.hear)


class Doorman(Part):
    """Closes the sockets of whoever is signed out: at once when told, and in rounds in case that was lost."""

    def __init__(self, node: Node) -> None:
        super().__init__(node)
        self.proofs: dict[PlayerSocket[Any], Proof] = {}
        self._held: Counter[int] = Counter()
        self._beats = 0
        self._checks: set[asyncio.Task[None]] = set()

    def enter(self, socket: PlayerSocket[Any], proof: Proof) -> int:
        """Returns how many sockets its player has here."""
        self.proofs[socket] = proof
        self._held[proof.user] += 1
        return self._held[proof.user]

    def leave(self, socket: PlayerSocket[Any]) -> None:
        user = self.proofs.pop(socket).user
        self._held[user] -= 1
        if not self._held[user]:
            del self._held[user]

    def check_now(self, socket: PlayerSocket[Any]) -> None:
        task = asyncio.create_task(self._check([socket]))
        self._checks.add(task)
        task.add_done_callback(self._checks.discard)

    async def beat(self) -> None:
        self._beats += 1
        due = [socket for socket in self.proofs if (socket.user_id + self._beats) % BEATS_A_ROUND == 0]
        async for batch in gently(due):
            await self._check(batch)

    async def _check(self, sockets: Sequence[PlayerSocket[Any]]) -> None:
        proofs = {socket: self.proofs[socket] for socket in sockets if socket in self.proofs}
        with suppress(DatabaseError):
            lapsed = await in_thread(credentials.lapsed, list(proofs.values()))
            for socket, proof in proofs.items():
                if proof in lapsed:
                    socket.sign_out()
