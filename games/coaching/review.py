"""Where, in a finished hand, the expert would have chosen otherwise (复盘)."""

import time
from collections.abc import Iterator
from typing import Any, NamedTuple

from games.bots.contract import Decision
from games.coaching.advice import Explained, explain
from games.registry import GAMES
from games.rules import script, verifying
from games.rules.contract import Event, Game, Json

LEAST_REGRET = 0.05
"""Anything less is a matter of taste."""
MOST_MOMENTS = 3


class Played(NamedTuple):
    step: int
    """The step of the replay that shows the table just before this move."""
    decision: Decision
    action: Json


class Moment(NamedTuple):
    step: int
    regret: float
    played: Explained
    advised: Explained


class Review(NamedTuple):
    decisions: int
    examined: int
    """Fewer than `decisions` if time ran out."""
    moments: tuple[Moment, ...]


def review(document: Json, seconds: float) -> Review:
    """Of a hand's download, for the seat that it is seen from. The rules must be those it was played by."""
    until = time.monotonic() + seconds
    listing, bots = GAMES[document["game"]]
    coach, moves = bots.coach, list(own_moves(listing.game, document))
    assert coach
    examined, doubts = 0, []
    for move in moves:
        if time.monotonic() >= until:
            break
        examined += 1
        advised = bots.expert(*move.decision)
        regret = 0 if advised == move.action else coach.regret(move.decision, move.action, advised)
        if regret > LEAST_REGRET:
            doubts.append((move, regret, advised))
    worst = sorted(doubts, key=lambda doubt: -doubt[1])[:MOST_MOMENTS]
    moments = [
        Moment(step, regret, explain(coach, decision, action), explain(coach, decision, advised))
        for (step, decision, action), regret, advised in worst
    ]
    return Review(len(moves), examined, tuple(sorted(moments, key=lambda moment: moment.step)))


def own_moves(game: Game[Any], document: Json) -> Iterator[Played]:
    """The answers that the player chose: neither an expiry's nor autoplay's."""
    seat = document["seat"]
    setup, lines = script.read(document["script"])
    deal, _is_whole = verifying.deal_again(game, setup, document)
    events: list[Event] = []
    # The last line is never performed. Without the seed, it may rest on cards that nobody saw.
    for step, (line, scene) in enumerate(zip(lines, script.perform(game, deal, lines), strict=False)):
        events += scene.events
        if line.type == "act" and line.seat == seat and line.action and not line.autoplay:
            assert scene.turn
            view = GAMES[game.id].bots.view(game.view(scene.state, seat), events, seat)
            decision = Decision(view, seat, scene.turn.prompts[seat].choices)
            yield Played(step, decision, line.action)
