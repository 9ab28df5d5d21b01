"""A table's WebSocket. The frames are in docs/protocol.md."""

from django.utils.translation import gettext as _

from accounts.models import User
from accounts.sockets import Close, PlayerSocket
from bowang.core.database import in_thread
from bowang.core.errors import Refusal
from games.rules.contract import Illegal, Json
from games.tables import access, requests
from games.tables.host import Host
from games.tables.hosting import Hosting


class TableSocket(PlayerSocket):
    _host: Host | None = None

    async def admit(self, user: User) -> bool:
        table = await in_thread(access.table_for, user, self.scope["url_route"]["kwargs"]["table_id"])
        if table:
            self._host = Hosting.current().reserve(table)
            await Hosting.current().join(self._host, self)
        return table is not None

    async def release(self) -> None:
        if self._host:
            await Hosting.current().leave(self._host, self)

    async def answer(self, text: str | None) -> None:
        assert self._host
        frame: Json = {}
        try:
            try:
                frame = requests.parse(text)
            finally:
                self._spend(self._host, frame)
            await self._answer(self._host, frame)
        except (Refusal, Illegal) as refusal:
            message = _(refusal.message) if isinstance(refusal, Illegal) else refusal.message
            error: Json = {"type": "error", "code": refusal.code, "message": message}
            prompt = requests.prompt_id(frame)
            self.tell(error if prompt is None else error | {"prompt": prompt})

    def dismiss(self, last_frame: Json) -> None:
        self.outbox.put(last_frame)
        self.outbox.close(Close.UNSEATED)

    def _spend(self, host: Host, frame: Json) -> None:
        table, prompt = host.table, requests.prompt_id(frame)
        seat = table.seat_of(self.user_id)
        asked = table.hand.asked.get(seat) if table.hand and seat is not None else None
        if not self.throttle.allows(open_prompt=prompt if asked and asked.id == prompt else None):
            raise Refusal("rate_limited", _("Too many tries. Please wait a while."))

    async def _answer(self, host: Host, frame: Json) -> None:
        if frame.get("type") == "ping":
            self.tell({"type": "pong", "seq": host.viewers.get(self, 0)})
            return

        def acknowledge() -> None:
            if frame["type"] == "act":
                self.tell({"type": "ack", "prompt": frame["prompt"]})

        await host.change(lambda table: requests.judge(table, self.user_id, frame), acknowledge)
