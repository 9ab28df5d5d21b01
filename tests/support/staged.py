"""Showing the real table page a chosen position, through a stand-in for its socket."""

import json
from dataclasses import replace

from games.rules.contract import Step
from games.rules.mahjong.common.engine.state import Phase
from games.rules.mahjong.common.tiles import parse
from games.tables.engine import frames, hands
from games.tables.engine.formats.room import Room
from games.tables.engine.state import LiveHand
from tests.support.browsing import submit
from tests.support.mahjong import JUNK, Play
from tests.support.played_hand import HAND, full_table

LONG_NAME = "十六个字的昵称真的可以有这么长吗"


def frame_for(game, state, seats, seq=1, events=()):
    """What seat 0 is sent in this state of a game, at a full table."""
    table = full_table(game, ["茶客", *[LONG_NAME] * (seats - 1)])
    hand = LiveHand(HAND, "00", ("",) * seats, tuple(range(seats)), None, outdated=False)
    table, _events = hands.take_step(replace(table, seq=seq, hand=hand), Step(state), 0)
    return frames.state_frame(hands.finish(table, void=False) or table, 0, events, 0)


def room_of(**changes):
    """A state's `room` before the first hand, with player 1 as the host."""
    return Room().room(full_table("holdem", ["Lin"] * 2), 0) | {"host": 1, "hands": 8} | changes


def frame_of(play, seq=1):
    return frame_for("mahjong2", play.state, 2, seq)


class StagedTable:
    def __init__(self, page, frame, game="mahjong2", arrive=None):
        """At a new room, unless `arrive()` takes the page to some other table."""
        self.page = page
        self.frame = frame
        self.sent = []
        self.connections = 0
        self.is_cut = False
        """Nothing gets through either way, though the page's socket may look open."""
        page.route_web_socket("**/ws/v1/tables/**", self._connect)
        if arrive:
            arrive()
        else:
            submit(page, f"/games/{game}/room/", seats=len(frame["seats"]))
        page.locator(".plate .emblem").first.wait_for()

    def _connect(self, socket):
        self.socket = socket
        self.connections += 1
        socket.on_message(self._receive)
        if not self.is_cut:
            self.show(self.frame)

    def _receive(self, message):
        if self.is_cut:
            return
        frame = json.loads(message)
        if frame["type"] == "ping":
            self.socket.send(json.dumps({"type": "pong", "seq": self.frame["seq"]}))
        else:
            self.sent.append(frame)

    def show(self, frame):
        self.frame = frame
        self.socket.send(json.dumps(frame))

    def follow(self, frame):
        """Show it as the table's next change, with a new prompt."""
        seq = self.frame["seq"] + 1
        self.show(frame | {"seq": seq, "prompt": frame["prompt"] and frame["prompt"] | {"id": seq}})

    def go_offline(self):
        self.is_cut, connections = True, self.connections
        self.socket.close()
        while self.connections == connections:
            self.page.wait_for_timeout(20)

    def come_back(self, frame=None):
        self.is_cut = False
        self.show(frame or self.frame)
        self.page.locator("#offline").wait_for(state="hidden")

    def frames(self):
        """What the page has sent since the last call."""
        self.page.evaluate("0")
        self.page.wait_for_timeout(20)
        frames, self.sent = self.sent, []
        return frames

    def last_action(self):
        while not self.sent:
            self.page.wait_for_timeout(20)
        return self.sent.pop()["action"]


def decorate(play, *flowers):
    for seat, notation in enumerate(flowers):
        play.state = play.state.with_player(seat, flowers=parse(notation))
    return play


FULL_POOL = "123456789m 1234567z 123456789m 1234567z 123456m"
FULL_WALL = "1m" * 45


def crowded():
    """Fuller than any real hand: each part of the table at its own worst."""
    many_kongs = "+1111z +2222z #3333z +4444z 5z"
    every_call = Play(
        "34m 555m 667788m 77z", JUNK, FULL_WALL, FULL_POOL, phase=Phase.CLAIM, offered="5m", active=1
    )
    return {
        "fourteen-tiles": decorate(
            Play("1112345678999m 7z", many_kongs, FULL_WALL, FULL_POOL), "12345678f", ""
        ),
        "four-kongs": decorate(Play(f"{many_kongs} 5z", wall=FULL_WALL, pool=FULL_POOL), "12f", "345678f"),
        "every-call": decorate(every_call, "1234f", "5678f"),
    }
