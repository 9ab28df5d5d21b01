"""What a bot is asked for a seat's prompt, and its move at a table that no web process is playing."""

import logging
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from games.bots.contract import Decision, Level
from games.bots.runtime import pools
from games.coaching.advice import choose
from games.coaching.master import choose_as_master
from games.registry import GAMES
from games.rules.contract import Json, Move
from games.tables.engine.state import Table
from games.tables.scheduling import masters

logger = logging.getLogger(__name__)

_EXPERT_SECONDS = 1.5
_EXPERT_SECONDS_IN_SECRET = 0.3
"""A secret answer has to hide inside a pause."""
_LEFT_TO_NODE_MS = 3000
_MASTERS_SHARE_OF_CLOCK = 0.1
"""So that an engine that hangs does not lose on time."""


class Question(NamedTuple):
    game: str
    decision: Decision
    level: Level | None
    """None for autoplay. For a master, the expert who moves if its engine does not."""
    seconds: float
    """How long after the move is due an expert may still answer."""


class EngineCall(NamedTuple):
    call: Callable[[], Json]
    seconds: float
    """How long after the move is due the engine may still answer."""


def left_to_node_ms(table: Table, seat: int) -> int:
    """How late a bot's move may be before a worker takes it over from the web process."""
    return _LEFT_TO_NODE_MS + (1000 * masters.SECONDS if _is_master(table, seat) else 0)


def decision(table: Table, seat: int, *, for_autoplay: bool = False) -> Decision:
    hand, game = table.hand, table.game
    assert hand
    prompt = hand.asked[seat].prompt
    view = GAMES[game.id].bots.view(game.view(hand.state, seat), hand.events, seat)
    return Decision(view, seat, (for_autoplay and prompt.stand_in) or prompt.choices)


def question(table: Table, seat: int) -> Question:
    hand, player = table.hand, table.seats[seat].player
    assert hand
    assert player
    return Question(
        table.terms.game,
        decision(table, seat, for_autoplay=player.user is not None),
        Level.EXPERT if _is_master(table, seat) else Level(player.level) if player.level else None,
        _EXPERT_SECONDS_IN_SECRET if hand.asked[seat].prompt.secret else _EXPERT_SECONDS,
    )


def engine_call(table: Table, seat: int, asked: Decision) -> EngineCall | None:
    """What a master is asked first."""
    game = table.terms.game
    if not _is_master(table, seat) or not (engine := masters.engine(game)):
        return None
    assert table.hand
    seconds = min(masters.SECONDS, _MASTERS_SHARE_OF_CLOCK * table.hand.turn.seconds)
    return EngineCall(partial(choose_as_master, game, asked, engine), seconds)


def legal_action(table: Table, seat: int) -> Json:
    """It waits for the answer, so only a worker calls it."""
    hand = table.hand
    assert hand
    try:
        action = _answer(table, seat)
        table.game.act(hand.state, Move(seat, action))
    except Exception:
        # A faulty bot must not stall a table that holds people's beans.
        logger.exception("The %s bot failed at table %s.", table.terms.game, table.id)
        return hand.asked[seat].prompt.default
    return action


def _answer(table: Table, seat: int) -> Json:
    game, asked, level, seconds = question(table, seat)
    if engine := engine_call(table, seat, asked):
        try:
            return pools.MASTERS.ask(engine.call, seconds=engine.seconds)
        except pools.NoAnswer as reason:
            pools.warn_of_failed_engine(game, reason)
    if level is Level.EXPERT:
        return pools.as_expert(choose, game, asked, seconds=seconds)
    return choose(game, asked, level)


def _is_master(table: Table, seat: int) -> bool:
    player = table.seats[seat].player
    return player is not None and player.level == Level.MASTER
