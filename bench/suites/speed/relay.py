"""The minimal game on a bare Channels consumer: the hall's server, dispatch and fan-out, and nothing else."""

import json
import sys
from collections import defaultdict
from types import SimpleNamespace
from typing import Any

from django.conf import settings

from bowang.core.realtime.sockets import Socket
from bowang.server.daphne import serving

_CARDS = list(range(17))
_seats: defaultdict[str, dict[int, "Relay"]] = defaultdict(dict)
_moves: defaultdict[str, int] = defaultdict(int)


class Relay(Socket[Any]):
    async def connect(self) -> None:
        _root, self.table, seat = self.scope["path"].split("/")
        self.seat = int(seat)
        _seats[self.table][self.seat] = self
        await self.accept()
        self.show(0)

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        self.tell({"type": "ack", "prompt": json.loads(text_data or "")["prompt"]})
        _moves[self.table] += 1
        for each in _seats[self.table].values():
            each.show(_moves[self.table])

    def show(self, moves: int) -> None:
        prompt = {"id": moves, "default": {"add": 1}} if moves % 3 == self.seat else None
        self.tell(
            {"type": "state", "view": {"total": moves, "moves": moves, "cards": _CARDS}, "prompt": prompt}
        )


if __name__ == "__main__":
    settings.configure()
    if sys.argv[2:] == ["plain"]:
        # Importing the module would install Daphne's reactor too early.
        plain: Any = SimpleNamespace(install=lambda: None, FastSocket=SimpleNamespace)
        sys.modules["bowang.server.daphne.fast_frames"] = plain
    serving.run(Relay.as_asgi(), "127.0.0.1", int(sys.argv[1]), lambda: print("ready", flush=True))
