"""An outside engine's opinion of each position of a finished board game, for the review's graph."""

import time
from typing import NamedTuple

from games.bots.contract import Decision, Estimate, Remark
from games.bots.outside.program import Fault, Launch
from games.coaching.master import engine_for
from games.registry import GAMES
from games.rules import script, verifying
from games.rules.board.common.state import moving
from games.rules.contract import Json

MISTAKE = 0.2
"""The fall in a player's outlook from which the engine's own move is named."""


class Point(NamedTuple):
    """The position after `ply` moves, as the player sees it."""

    ply: int
    step: int
    """The step of the replay that shows it."""
    outlook: float
    lead: float | None
    mate: int | None
    mover: int | None
    """The seat whose move led here."""
    move: Remark | None
    better: Remark | None
    is_end: bool


class Evaluation(NamedTuple):
    engine: str
    positions: int
    points: tuple[Point, ...]
    """Fewer than `positions` if time ran out. They still span the game."""


class _Position(NamedTuple):
    step: int
    decision: Decision | None
    """None where the game had ended."""


def evaluate(document: Json, launch: Launch, seconds: float) -> Evaluation:
    """Of a hand's download, for the seat that it is seen from. Raises `Fault`."""
    game, seat = document["game"], document["seat"]
    coach, engine = GAMES[game].bots.coach, engine_for(game, launch)
    assert coach
    name, until = engine.name(), time.monotonic() + seconds
    line, moves = _final_line(document)
    estimates: dict[int, Estimate] = {}
    for ply in _coarse_to_fine(len(line)):
        if len(estimates) >= 2 and time.monotonic() >= until:
            break
        decision = line[ply].decision
        if not decision:
            won = document["result"]["points"][seat]
            estimates[ply] = Estimate((won > 0) - (won < 0))
            continue
        try:
            estimates[ply] = _signed(engine.estimate(decision), 1 if decision.seat == seat else -1)
        except Fault as fault:
            # One hard position leaves a gap in the graph.
            if fault.kind != "timeout" or len(estimates) < 2:
                raise
    points = []
    for ply, estimate in sorted(estimates.items()):
        mover = move = better = None
        if ply and (before := line[ply - 1].decision):
            played, earlier = moving(moves[ply - 1]), estimates.get(ply - 1)
            mover, move = before.seat, coach.name(before, played)
            if earlier and earlier.best and earlier.best != played:
                fall = (earlier.outlook - estimate.outlook) * (1 if mover == seat else -1)
                better = coach.name(before, earlier.best) if fall >= MISTAKE else None
        step, decision = line[ply]
        points.append(
            Point(
                ply, step, estimate.outlook, estimate.lead, estimate.mate, mover, move, better, not decision
            )
        )
    return Evaluation(name, len(line), tuple(points))


def _final_line(document: Json) -> tuple[list[_Position], list[str]]:
    """The position before each move and after the last, and the moves. What was taken back is left out."""
    listing, bots = GAMES[document["game"]]
    assert bots.master
    game, (setup, lines) = listing.game, script.read(document["script"])
    deal, _is_whole = verifying.deal_again(game, setup, document)
    line: list[_Position] = []
    moves: list[str] = []
    for step, scene in enumerate(script.perform(game, deal, lines)):
        prompts = scene.turn.prompts if scene.turn else {}
        decisions = (Decision(game.view(scene.state, seat), seat, prompts[seat].choices) for seat in prompts)
        decision = next(filter(bots.master.protocol.answers, decisions), None)
        moves = (decision.view if decision else game.view(scene.state, None))["moves"]
        del line[len(moves) + 1 :]
        if len(line) == len(moves):
            line.append(_Position(step, decision))
        elif decision:
            line[-1] = line[-1]._replace(decision=decision)
    return line, moves


def _coarse_to_fine(count: int) -> list[int]:
    """Both ends, and then ever smaller gaps."""
    return sorted(range(count), key=lambda ply: -count if ply in (0, count - 1) else -(ply & -ply))


def _signed(estimate: Estimate, sign: int) -> Estimate:
    outlook, lead, mate, best = estimate
    return Estimate(sign * outlook, lead and sign * lead, mate and sign * mate, best)
