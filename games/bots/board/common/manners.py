"""Answering offers and requests. A bot makes none of its own, and never resigns."""

from collections.abc import Callable

from games.bots.contract import Policy
from games.rules.board.common.requests import ACCEPT, DECLINE
from games.rules.board.common.state import moving
from games.rules.contract import Json

Chooser = Callable[[Json, Json], str]
"""From a view and the mover's choices, to a move."""
Outlook = Callable[[Json], float]
"""From a view, to the mover's prospects: -1 is lost, and 1 is won."""

LOSING = -0.5
LEVEL = 0.15
LONG_GAME_PLIES = 60


def policy(choose: Chooser, outlook: Outlook) -> Policy:
    def play(view: Json, seat: int, choices: Json) -> Json:
        request = view["request"]
        if not request or request["seat"] == seat:
            return moving(choose(view, choices))
        if request["wanted"] == "takeback":
            return DECLINE if view["for_beans"] else ACCEPT
        prospects = outlook(view) if view["to_move"] == seat else -outlook(view)
        is_friendly_and_long = not view["for_beans"] and len(view["moves"]) >= LONG_GAME_PLIES
        return ACCEPT if prospects <= (LEVEL if is_friendly_and_long else LOSING) else DECLINE

    return play
