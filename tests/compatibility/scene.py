"""Playing at one table while its transcript is written down."""

import time
from contextlib import suppress

from games.registry import GAMES
from tests.compatibility import transcripts

FROM_A_POSITION = {
    "game": "xiangqi",
    "options": {"position": "2bak4/4a4/4b4/9/2p6/9/9/2N6/9/1R1K5 b - - 0 1"},
}


def cheapest(game):
    return {"game": game, "tier": GAMES[game].listing.tiers[0].id}


class Scene:
    def __init__(self, hall, answers_optional=True, **table):
        """Where the hall's clock runs, an answer to an optional prompt could come too late."""
        self.answers_optional = answers_optional
        self.table, self.clients = table, transcripts.open_table(hall, table)
        self.game = (table.get("room") or table["match"])["game"]
        self.seats = range(table["players"])
        self.lines = [[socket, "got", client.state] for socket, client in enumerate(self.clients)]
        self.open = set(range(len(self.clients)))

    def state(self, socket):
        return self.clients[socket].state

    def send(self, socket, /, **frame):
        """Returns once the server has dealt with it. The ping that shows so makes a replay wait too."""
        self._send(socket, frame)
        self._catch_up(socket)

    def depart(self, socket, /, **frame):
        self._send(socket, frame)
        self.expect_close(socket)

    def expect_close(self, socket):
        self._read_until(socket, "closed")

    def ping(self, socket):
        self._send(socket, {"type": "ping"})
        self._read_until(socket, "pong")

    def until(self, condition):
        for socket in sorted(self.open):
            while not condition(self.state(socket)):
                self._read_until(socket, "state")

    def deal(self, **choices):
        for seat in self.seats:
            self.send(seat, type="ready", entropy=f"c0ffee{seat:02}", **choices)
        self.until(lambda state: state["hand"] and not state["result"])

    def asked(self):
        """A seat that has a prompt, or None once the hand has ended."""
        deadline = time.monotonic() + 60
        while not self.state(0)["result"]:
            assert time.monotonic() < deadline, f"nobody is asked in {self.game}"
            for seat in self.seats:
                self._drain(seat, 0)
                if (self.state(seat)["prompt"] or {}).get("optional"):
                    if not self.answers_optional:
                        continue
                    # Another seat's answer may have changed its choices.
                    self._catch_up(seat)
                if self.state(seat)["prompt"]:
                    return seat
            self._drain(0, 0.01)
        return None

    def answer(self, seat, action=None):
        state = self.state(seat)
        action = action or GAMES[self.game].bot(state["view"], seat, state["prompt"])
        frame = {"type": "act", "prompt": state["prompt"]["id"], "action": action}
        sent = self._send(seat, frame)
        if (reply := self._read_until(seat, "ack", "error"))["type"] == "error":
            # Another seat's answer had withdrawn the prompt.
            assert reply["code"] == "stale_prompt", reply
            self.lines = [line for line in self.lines[:-1] if line is not sent]
        while (self.state(seat)["prompt"] or {}).get("id") == frame["prompt"]:
            self._read_until(seat, "state")
        return frame

    def play_out(self, resign_after=None):
        """`resign_after` so many moves cuts a long board game short."""
        moves = 0
        while (seat := self.asked()) is not None:
            if moves == resign_after:
                self.send(seat, type="interject", hand=self.state(seat)["hand"], action={"type": "resign"})
                break
            self.answer(seat)
            moves += 1
        self.until(lambda state: state["result"])

    def transcript(self):
        for socket in sorted(self.open):
            self.ping(socket)
        for client in self.clients:
            client.socket.close()
        return {"table": self.table, "lines": self.lines}

    def _catch_up(self, socket):
        self.ping(socket)
        # Its seq depends on whether a deal has followed yet.
        self.lines[-1][2] = {"type": "pong"}

    def _send(self, socket, frame):
        self.lines.append([socket, "sent", frame])
        self.clients[socket].send(**frame)
        return self.lines[-1]

    def _read(self, socket, timeout):
        frame = transcripts.receive(self.clients[socket], timeout)
        self.lines.append([socket, "got", frame])
        if frame["type"] == "closed":
            self.open.remove(socket)
        return frame

    def _read_until(self, socket, *kinds):
        while (frame := self._read(socket, 30))["type"] not in kinds:
            pass
        return frame

    def _drain(self, socket, timeout):
        with suppress(TimeoutError):
            while socket in self.open:
                self._read(socket, timeout)
