"""A table's WebSocket. The frames are in docs/reference/protocol.md."""

from django.db import Error as DatabaseError
from django.utils import translation
from django.utils.translation import gettext as _

from accounts.models import User
from accounts.sockets import PlayerSocket
from bowang.core import limits
from bowang.core.db.database import in_thread
from bowang.core.errors import Refusal
from bowang.core.realtime import latency, push
from bowang.core.realtime.node import Node
from bowang.core.realtime.sockets import Close
from games.rules.contract import Illegal, Json
from games.tables import access
from games.tables.engine.payloads import StateFrame
from games.tables.engine.state import Table
from games.tables.live import chat, client_frames
from games.tables.live.live_table import LiveTable
from games.tables.live.live_tables import LiveTables
from games.tables.live.payloads import ErrorFrame, ServerFrame
from games.tables.stakes import admission
from games.tables.storage import editing


class TableSocket(PlayerSocket[ServerFrame]):
    _live: LiveTable | None = None

    async def admit(self, user: User) -> bool:
        table_id = self.scope["url_route"]["kwargs"]["table_id"]
        table = await in_thread(access.table_for, user, table_id, or_watching=True)
        if table:
            self._live = LiveTables.current().reserve(table)
            await LiveTables.current().join(self._live, self, watching=user.pk not in table.users)
            await Node.current().switchboard.subscribe(chat.topic(table.id), self._overhear)
        return table is not None

    async def withdraw(self) -> None:
        if self._live:
            try:
                await LiveTables.current().leave(self._live, self)
            finally:
                await Node.current().switchboard.unsubscribe(chat.topic(self._live.table.id), self._overhear)

    async def answer(self, text: str | None) -> None:
        assert self._live
        frame: Json = {}
        try:
            try:
                frame = client_frames.parse(text)
            finally:
                self._spend(self._live, frame)
            await self._answer(self._live, frame)
        except (Refusal, Illegal) as refusal:
            message = _(refusal.message) if isinstance(refusal, Illegal) else refusal.message
            error: ErrorFrame = {"type": "error", "code": refusal.code, "message": message}
            prompt = client_frames.prompt_id(frame)
            self.tell(error if prompt is None else error | {"prompt": prompt})

    def dismiss(self, last_frame: StateFrame) -> None:
        self.outbox.put(last_frame)
        self.outbox.close(Close.UNSEATED)

    def _overhear(self, message: push.Message) -> None:
        with translation.override(self.language):
            if frame := chat.frame_for(self.user_id, message):
                self.tell(frame)

    def _say(self, table: Table, frame: Json) -> None:
        """Runs in a thread, which knows nothing of this socket's language."""
        with translation.override(self.language):
            chat.say(table=table, user_id=self.user_id, frame=frame)

    def _spend(self, live: LiveTable, frame: Json) -> None:
        table, prompt = live.table, client_frames.prompt_id(frame)
        seat = table.seat_of(self.user_id)
        asked = table.hand.asked.get(seat) if table.hand and seat is not None else None
        if not self.throttle.allows(open_prompt=prompt if asked and asked.id == prompt else None):
            raise limits.too_many()

    async def _answer(self, live: LiveTable, frame: Json) -> None:
        if frame.get("type") == "ping":
            self.tell({"type": "pong", "seq": live.viewers.get(self, 0)})
            return
        if self in live.spectators:
            raise Refusal("watching", _("You are watching, so you cannot play or talk."))
        if frame.get("type") == "say":
            try:
                await in_thread(self._say, live.table, frame)
            except DatabaseError:
                raise editing.busy() from None
            return

        if beans := client_frames.beans_to_bring(live.table, self.user_id, frame):
            try:
                await in_thread(admission.check_buy_in, self.user_id, beans)
            except DatabaseError:
                raise editing.busy() from None

        began = latency.now()

        def acknowledge() -> None:
            if frame["type"] == "act":
                latency.moves.observe_since(began)
                self.tell({"type": "ack", "prompt": frame["prompt"]})

        await live.change(lambda table: client_frames.judge(table, self.user_id, frame), acknowledge)
