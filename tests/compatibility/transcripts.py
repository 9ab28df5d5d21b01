"""A table's frames as they crossed its sockets, and holding today's server to them.

A transcript is a `table` to open, and `lines` of a socket's number, `sent` or `got`, and a frame. The
players' sockets are numbered by seat, and a spectator's comes after them.
"""

import json
from collections import defaultdict, deque
from contextlib import suppress

from websockets.exceptions import ConnectionClosed

from tests.compatibility.covering import Comparison

_LOOSE = frozenset({"message", "text", "name", "avatar", "ms", "ms_left", "hints"})
_GROWING = frozenset({"events", "actions", "may"})
_OPAQUE = {
    "seq": "seq",
    "hand": "hand",
    "room.card": "card",
    **dict.fromkeys(["prompt", "prompt.id"], "prompt"),
    **dict.fromkeys(["user", "seats.user", "room.host", "room.vote.agreed", "room.pause.agreed"], "user"),
}


class Broken(AssertionError):
    pass


def open_table(hall, table):
    """Sockets that have each read up to the same state: a room's with a spectator, or a quick match's."""
    guests = [hall.guest() for _ in range(table["players"])]
    if "room" in table:
        room = guests[0].api("POST", "rooms/", **table["room"])
        for guest in guests[1:]:
            guest.api("POST", f"rooms/{room['code']}/join/")
        guests.append(hall.guest())
        found = guests[-1].api("POST", f"rooms/{room['code']}/watch/")
    else:
        found = [guest.api("POST", "match/", **table["match"]) for guest in guests][-1]
    for guest in guests:
        guest.sit(found["table"])
    for guest in guests:
        guest.send(type="ping")
        guest.next("pong")
    return sorted(guests, key=lambda guest: (guest.state["seat"] is None, guest.state["seat"]))


def receive(client, timeout):
    """The end of a connection counts as a frame."""
    try:
        return client.receive(timeout)
    except ConnectionClosed as closed:
        return {"type": "closed", "code": closed.rcvd and closed.rcvd.code}


def replay(hall, transcript, patience=20):
    """Sends what was sent, and raises `Broken` unless all that was got comes again.

    After a frame that does not fit, it waits `patience` seconds for one that does.
    """
    clients = open_table(hall, transcript["table"])
    readers = [_Reader(client, patience) for client in clients]
    try:
        for number, (socket, way, frame) in enumerate(transcript["lines"]):
            if way == "sent":
                clients[socket].socket.send(json.dumps(readers[socket].with_todays_ids(frame)))
            elif fault := readers[socket].missing(frame):
                raise Broken(f"line {number}, socket {socket}: {fault}")
    finally:
        for client in clients:
            client.socket.close()
    for client in clients:
        seqs = [frame["seq"] for frame in client.frames if frame["type"] == "state"]
        if seqs != list(range(seqs[0], seqs[0] + len(seqs))):
            raise Broken(f"seq does not rise by one: {seqs}")


class _Reader:
    """Frames of one type keep their order, and further ones may come between them."""

    def __init__(self, client, patience):
        self.client, self.patience, self.is_open = client, patience, True
        self.comparison = Comparison(_LOOSE, _GROWING, _OPAQUE)
        self.unread = defaultdict(deque, state=deque([client.state]))

    def with_todays_ids(self, frame):
        ids = self.comparison.ids
        named = frame.keys() & {"prompt", "hand", "user"}
        return frame | {kind: ids.get((kind, frame[kind]), frame[kind]) for kind in named}

    def missing(self, recorded):
        nearest = None
        while today := self._next(recorded["type"], self.patience if nearest else 60):
            if self.comparison.covers(recorded, today):
                return None
            nearest = nearest or "; ".join(self.comparison.gaps(recorded, today))
        return nearest or f"no {recorded['type']} came, and the last frame was {self.client.frames[-1]}"

    def _next(self, kind, timeout):
        with suppress(TimeoutError):
            while self.is_open and not self.unread[kind]:
                frame = receive(self.client, timeout)
                self.unread[frame["type"]].append(frame)
                self.is_open = frame["type"] != "closed"
        return self.unread[kind].popleft() if self.unread[kind] else None
