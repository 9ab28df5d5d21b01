"""A person at a table's socket, who thinks, pings and readies as the table's page does."""

import asyncio
import time
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from random import Random

import orjson
from websockets.asyncio.client import ClientConnection, connect
from websockets.asyncio.server import broadcast
from websockets.exceptions import ConnectionClosed, InvalidMessage

from bench.suites.capacity.web import Client, Refused
from games.rules.contract import Json

_PING_SECONDS = 4
_THINKING_SECONDS = (1, 2)
_SEAT_IS_GONE = 4000
# Each can be right when it is sent, and wrong when it arrives.
_CROSSED = ("stale_prompt", "hand_in_progress", "not_seated")


class Counting(ClientConnection):
    received = 0
    """Bytes from the TCP socket, the handshake's included."""

    def data_received(self, data: bytes) -> None:
        self.received += len(data)
        super().data_received(data)


@asynccontextmanager
async def socket_to(client: Client, path: str) -> AsyncIterator[Counting]:
    """It offers permessage-deflate, in a browser's words."""
    while True:
        # A busy hall drops a handshake that has waited 5 s, and the page then tries again.
        with suppress(InvalidMessage):
            socket = await connect(
                f"ws://{client.address}{path}",
                additional_headers=client.credentials | {"Origin": f"http://{client.address}"},
                create_connection=Counting,
                local_addr=(client.own_address, 0),
                proxy=None,
                open_timeout=None,
                ping_interval=None,
            )
            break
    assert isinstance(socket, Counting)
    try:
        yield socket
    finally:
        socket.transport.abort()


def by_default(state: Json) -> Json:
    return dict(state["prompt"]["default"])


class Person:
    def __init__(
        self, client: Client, *, pace: float = 1, choose: Callable[[Json], Json] = by_default
    ) -> None:
        self.client, self._pace, self._choose = client, pace, choose
        self._chance = Random(client.own_address)
        self.table = ""
        self.connected, self.dealt, self.finished = asyncio.Event(), asyncio.Event(), asyncio.Event()
        self.bytes_of_first_hand = 0
        self.seen_at: dict[int, float] = {}
        """When each `seq` arrived, in milliseconds of the wall clock, which the hall shares."""
        self.moves: list[list[float]] = []
        """When each was sent, and then when it was acknowledged."""
        self._answered = self._readied = None

    async def play(self, table: str) -> None:
        """Until the seat is lost, or the task is cancelled."""
        self.table, self._answered, self._readied = table, None, None
        async with socket_to(self.client, f"/ws/v1/tables/{table}/") as socket:
            pinging = asyncio.create_task(_ping(socket))
            try:
                while True:
                    self._hear(orjson.loads(await socket.recv(decode=False)), socket)
            except ConnectionClosed:
                if socket.close_code != _SEAT_IS_GONE:
                    raise
            finally:
                pinging.cancel()

    async def until(self, event: asyncio.Event, playing: asyncio.Task[None]) -> None:
        """Raises if the play ends first."""
        waiting = asyncio.create_task(event.wait())
        try:
            await asyncio.wait([waiting, playing], return_when=asyncio.FIRST_COMPLETED)
        finally:
            waiting.cancel()
        if not event.is_set():
            await playing
            raise Refused(f"a seat at table {self.table} was lost")

    def _hear(self, frame: Json, socket: Counting) -> None:
        now = 1000 * time.time()
        if frame["type"] == "state":
            self.seen_at.setdefault(frame["seq"], now)
            self._see(frame, socket)
        elif frame["type"] == "error" and frame["code"] not in _CROSSED:
            raise Refused(f"table {self.table} answered {frame}")
        elif "prompt" in frame:
            next(move for move in self.moves if len(move) == 1).append(now)

    def _see(self, state: Json, socket: Counting) -> None:
        self.connected.set()
        if state["view"]:
            self.dealt.set()
        if state["result"] and not self.finished.is_set():
            self.bytes_of_first_hand = socket.received
            self.finished.set()
        if (prompt := state["prompt"]) and prompt["id"] != self._answered:
            self._answered = prompt["id"]
            self._send_later(socket, {"type": "act", "prompt": prompt["id"], "action": self._choose(state)})
        elif state["seat"] is not None and not state["playing"] and state["commitment"] != self._readied:
            self._readied = state["commitment"]
            # The page readies by itself for the first hand.
            self._send_later(socket, {"type": "ready"}, at_once=not state["result"])

    def _send_later(self, socket: Counting, frame: Json, *, at_once: bool = False) -> None:
        def send() -> None:
            if frame["type"] == "act":
                self.moves.append([1000 * time.time()])
            _send(socket, orjson.dumps(frame).decode())

        seconds = 0 if at_once else self._pace * self._chance.uniform(*_THINKING_SECONDS)
        asyncio.get_running_loop().call_later(seconds, send)


async def _ping(socket: Counting) -> None:
    while True:
        await asyncio.sleep(_PING_SECONDS)
        _send(socket, '{"type":"ping"}')


def _send(socket: Counting, text: str) -> None:
    """Without waiting, and not at all to a socket that has closed."""
    broadcast([socket], text)
