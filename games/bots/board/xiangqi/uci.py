"""Speak UCI to a xiangqi engine, such as Fairy-Stockfish or Pikafish, for the master and the review."""

import math
import re

from games.bots.contract import Decision, Engine, Estimate, Master
from games.bots.outside.program import Fault, Program, quoted
from games.rules.board.common.state import moving
from games.rules.board.xiangqi import fen
from games.rules.board.xiangqi.board import leap_of, moved
from games.rules.board.xiangqi.payloads import MoveChoices, View
from games.rules.contract import Json

MOVE_LIMIT = "movetime 700"
ESTIMATE_LIMIT = "nodes 20000"
_DECISIVE = 600
_OPTION = re.compile(r"option name (UCI_Variant|Contempt) type")
_SCORE = re.compile(r"info .*\bscore (cp|mate) (-?\d{1,9})\b")


class Uci(Engine):
    def __init__(self, program: Program, nodes: int | None) -> None:
        self._program, self._limit = program, f"nodes {nodes}" if nodes else MOVE_LIMIT
        options = set()
        program.write("uci")
        while (line := program.read()) != "uciok":
            if line.startswith("id name "):
                self.name = line.removeprefix("id name ")
            elif option := _OPTION.match(line):
                options.add(option[1])
        self._has_contempt = "Contempt" in options
        # An engine of many variants counts ranks from 1, as in chess. The others count from 0.
        self._first_rank = int("UCI_Variant" in options)
        if self._first_rank:
            program.write("setoption name UCI_Variant value xiangqi")
        self._clear()

    @staticmethod
    def answers(decision: Decision) -> bool:
        return "moves" in decision.choices

    def move(self, decision: Decision) -> Json:
        return self._search(decision.view, decision.choices, self._limit)[0]

    def estimate(self, decision: Decision) -> Estimate:
        if self._has_contempt:
            # It favours whoever is to move, which would put teeth in the graph.
            self._program.write("setoption name Contempt value 0")
        best, score = self._search(decision.view, decision.choices, ESTIMATE_LIMIT)
        if not score:
            raise Fault("illegal", "it gave no score")
        if score[1] == "mate":
            return Estimate(1 if int(score[2]) > 0 else -1, mate=int(score[2]), best=best)
        return Estimate(math.tanh(int(score[2]) / _DECISIVE), lead=int(score[2]) / 100, best=best)

    def _clear(self) -> None:
        """One engine serves many tables, and no answer may depend on the one before."""
        self._program.write("ucinewgame\nisready")
        while self._program.read() != "readyok":
            pass

    def _search(self, view: View, choices: MoveChoices, limit: str) -> tuple[Json, re.Match[str] | None]:
        legal = {self._named(move): move for move in choices["moves"]}
        # Engines judge repetitions by other rules than the hall's.
        sound = [name for name, move in legal.items() if choices["repeats"].get(move) != "loss"]
        only = f" searchmoves {' '.join(sound)}" if 0 < len(sound) < len(legal) else ""
        self._clear()
        self._program.write(f"position {self._position(view)}\ngo {limit}{only}")
        score = None
        while not (line := self._program.read()).startswith("bestmove"):
            score = _SCORE.match(line) or score
        if not (move := legal.get("".join(line.split()[1:2]))):
            raise Fault("illegal", f"{quoted(line)} is not a legal move")
        return moving(move), score

    def _position(self, view: View) -> str:
        """The board at the last capture and the moves since, in which any repetition must lie."""
        board, since = view["board"], view["moves"][len(view["moves"]) - view["quiet"] :]
        for source, target in map(leap_of, reversed(since)):
            board = moved(board, (target, source))
        start = f"fen {fen.write(board, (fen.side_to_move(view) + len(since)) % 2)}"
        return f"{start} moves {' '.join(map(self._named, since))}" if since else start

    def _named(self, move: str) -> str:
        return f"{move[0]}{int(move[1]) + self._first_rank}{move[2]}{int(move[3]) + self._first_rank}"


MASTER = Master(Uci, {"pikafish": (), "fairy-stockfish": ()})
