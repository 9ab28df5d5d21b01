"""Make a board game's policy, which also answers draw offers and take-backs. It never resigns."""

from collections.abc import Callable
from typing import TypeVar

from games.bots.contract import Policy
from games.rules.board.common.payloads import BoardView
from games.rules.board.common.requests import ACCEPT, DECLINE
from games.rules.board.common.state import moving
from games.rules.contract import Json

View = TypeVar("View", bound=BoardView)
Choices = TypeVar("Choices")

LOSING = -0.5
LEVEL = 0.15
LONG_GAME_PLIES = 60


def policy(choose: Callable[[View, Choices], str], outlook: Callable[[View], float]) -> Policy:
    """`choose` picks a move. `outlook` gives the mover's prospects: -1 is lost, and 1 is won."""

    def play(view: View, seat: int, choices: Choices) -> Json:
        request = view["request"]
        if not request or request["seat"] == seat:
            return moving(choose(view, choices))
        if request["wanted"] == "takeback":
            return DECLINE if view["for_beans"] else ACCEPT
        prospects = outlook(view) if view["to_move"] == seat else -outlook(view)
        is_friendly_and_long = not view["for_beans"] and len(view["moves"]) >= LONG_GAME_PLIES
        return ACCEPT if prospects <= (LEVEL if is_friendly_and_long else LOSING) else DECLINE

    return play
