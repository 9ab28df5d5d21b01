"""An outside engine as a policy, for the tables' master, the review's graph and the arena."""

from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

from games.bots.contract import Decision, Engine, Estimate
from games.bots.outside import commands
from games.bots.outside.program import Fault, Launch, Program
from games.registry import GAMES
from games.rules.contract import Json

T = TypeVar("T")


def variable(game: str) -> str:
    """The setting that names a game's engine."""
    return f"BOWANG_ENGINE_{game.upper().replace('-', '_')}"


def command_for(game: str, named: str) -> commands.Command | None:
    """The engine that is named, or else the first that is installed. Raises `ValueError`, with the reason."""
    if not (master := GAMES[game].bots.master) or named.strip().lower() == "off":
        return None
    if not named.strip():
        found = ((commands.find(name), usual) for name, usual in master.programs.items())
        return next(((path, *usual) for path, usual in found if path), None)
    path, *arguments = commands.read(named)
    return path, *(arguments or master.programs.get(Path(path).stem.lower(), ()))


class OutsideEngine:
    """Starts its program when it is first asked, and again after a `Fault`."""

    def __init__(self, game: str, launch: Launch, nodes: int | None = None) -> None:
        bots = GAMES[game].bots
        assert bots.master
        self._expert, self._protocol = bots.expert, bots.master.protocol
        self._launch, self._nodes = launch, nodes
        self._running: tuple[Program, Engine] | None = None

    def __call__(self, view: Any, seat: int, choices: Any) -> Json:
        """The expert answers what is not a move on the board, such as the offer of a draw."""
        decision = Decision(view, seat, choices)
        if not self._protocol.answers(decision):
            return self._expert(*decision)
        return self._ask(lambda engine: engine.move(decision))

    def estimate(self, decision: Decision) -> Estimate:
        return self._ask(lambda engine: engine.estimate(decision))

    def name(self) -> str:
        return self._ask(lambda engine: engine.name[:60])

    def close(self) -> None:
        if self._running:
            self._running[0].close()
        self._running = None

    def _ask(self, question: Callable[[Engine], T]) -> T:
        program = self._running[0] if self._running else Program(self._launch)
        try:
            if not self._running:
                program.start_clock()
                self._running = program, self._protocol(program, self._nodes)
            program.start_clock()
            return question(self._running[1])
        except Fault:
            program.close()
            self._running = None
            raise


@cache
def engine_for(game: str, launch: Launch) -> OutsideEngine:
    """A bot process keeps one for each game."""
    return OutsideEngine(game, launch)


def choose_as_master(game: str, decision: Decision, launch: Launch) -> Json:
    return engine_for(game, launch)(*decision)
