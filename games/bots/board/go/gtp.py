"""Speak GTP to a Go engine, such as GNU Go or KataGo, for the master and the review."""

import math
import re

from games.bots.contract import Decision, Engine, Estimate, Master
from games.bots.outside.program import Fault, Program, quoted
from games.rules.board.common.state import moving
from games.rules.board.go.board import goban
from games.rules.board.go.payloads import View
from games.rules.board.go.position import PASS
from games.rules.contract import Json

MOVE_SECONDS = 2
_LONGEST_REPLY = 200
"""In lines."""
_NUMBER = r"-?\d{1,4}(?:\.\d+)?"


class Gtp(Engine):
    def __init__(self, program: Program, nodes: int | None) -> None:
        """GTP has no limit in nodes. An engine's own arguments set its strength."""
        self._program = program
        self._told: list[str] = []
        self.name = f"{self._ask('name')} {self._ask('version')}"
        self._known = self._ask("list_commands").split()
        if "kata-set-rules" in self._known:
            self._ask("kata-set-rules chinese-ogs")
        if "time_settings" in self._known:
            self._ask(f"time_settings 0 {MOVE_SECONDS} 1")

    @staticmethod
    def answers(decision: Decision) -> bool:
        return "barred" in decision.choices

    def move(self, decision: Decision) -> Json:
        view, choices = decision.view, decision.choices
        colour = self._set_up(view)
        move = self._ask(f"genmove {colour}").lower()
        if move == "resign":
            # Bots never resign.
            return moving(PASS)
        is_open = move in goban(view["size"]).named and move not in (*choices["taken"], *choices["barred"])
        if not is_open and move != PASS:
            raise Fault("illegal", f"{quoted(move)} is not a legal move")
        self._told.append(f"play {colour} {move}")
        return moving(move)

    def estimate(self, decision: Decision) -> Estimate:
        colour = self._set_up(decision.view)
        lead = self._whites_lead() * (1 if colour == "white" else -1)
        return Estimate(math.tanh(lead / (2 * decision.view["size"])), lead=lead)

    def _whites_lead(self) -> float:
        """GTP has no standard command for it."""
        if "kata-raw-nn" in self._known:
            if found := re.search(rf"whiteLead\s+({_NUMBER})", self._ask("kata-raw-nn 0")):
                return float(found[1])
        elif found := re.match(rf"([BW])\+({_NUMBER})|0", self._ask("estimate_score")):
            return float(found[2] or 0) * (1 if found[1] == "W" else -1)
        raise Fault("illegal", "it gave no score")

    def _set_up(self, view: View) -> str:
        """Tells it only what is new, if it was last shown the same game. Gives the colour to move."""
        colours = ("white", "black") if view["handicap"] else ("black", "white")
        wanted = [f"boardsize {view['size']}", "clear_board", f"komi {view['komi']}"]
        if view["handicap"]:
            wanted.append(f"set_free_handicap {' '.join(view['handicap'])}")
        wanted += [f"play {colours[ply % 2]} {move}" for ply, move in enumerate(view["moves"])]
        for command in wanted[len(self._told) if wanted[: len(self._told)] == self._told else 0 :]:
            self._ask(command)
        self._told = wanted
        return colours[len(view["moves"]) % 2]

    def _ask(self, command: str) -> str:
        self._program.write(command)
        while not (first := self._program.read()).startswith(("=", "?")):
            pass
        lines = [first[1:]]
        while line := self._program.read():
            lines.append(line)
            if len(lines) > _LONGEST_REPLY:
                raise Fault("flood", f"its reply to {command!r} has no end")
        if first.startswith("?"):
            raise Fault("illegal", f"it answered {command!r} with {quoted(first)}")
        return "\n".join(lines).strip()


# It takes dead stones off before it passes, so that the count needs no argument.
GNU_GO = ("--mode", "gtp", "--chinese-rules", "--positional-superko", "--never-resign", "--capture-all-dead")
# At its own defaults it can think for a minute about a fight on 19 lines.
_BRISK = ("--level", "1", "--owl-node-limit", "50", "--semeai-node-limit", "30")
MASTER = Master(Gtp, {"gnugo": (*GNU_GO, *_BRISK), "katago": ("gtp",)})
