"""What a bot is asked for a seat's prompt, and its move at a table that no web process is playing."""

import logging
from typing import NamedTuple

from games.bots.contract import Decision, Level
from games.bots.runtime import pools
from games.coaching.advice import choose
from games.registry import GAMES
from games.rules.contract import Json, Move
from games.tables.engine.state import Table

logger = logging.getLogger(__name__)

_EXPERT_SECONDS = 1.5
_EXPERT_SECONDS_IN_SECRET = 0.3
"""A secret answer has to hide inside a pause."""
LEFT_TO_NODE_MS = 3000
"""How late a bot's move may be before a worker takes it over from the web process."""


class Question(NamedTuple):
    game: str
    decision: Decision
    level: Level | None
    """None for autoplay."""
    seconds: float
    """How long after the move is due an expert may still answer."""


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
        Level(player.level) if player.level else None,
        _EXPERT_SECONDS_IN_SECRET if hand.asked[seat].prompt.secret else _EXPERT_SECONDS,
    )


def legal_action(table: Table, seat: int) -> Json:
    """It waits for the answer, so only a worker calls it."""
    hand = table.hand
    assert hand
    try:
        game, asked, level, seconds = question(table, seat)
        is_expert = level is Level.EXPERT
        action = (
            pools.as_expert(choose, game, asked, seconds=seconds) if is_expert else choose(game, asked, level)
        )
        table.game.act(hand.state, Move(seat, action))
    except Exception:
        # A faulty bot must not stall a table that holds people's beans.
        logger.exception("The %s bot failed at table %s.", table.terms.game, table.id)
        return hand.asked[seat].prompt.default
    return action
