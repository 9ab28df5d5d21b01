"""Make a level into a policy: when it passes, and whether it agrees to a marking of dead stones."""

import math
from collections.abc import Callable
from functools import partial
from typing import Any

from games.bots.board.common import manners
from games.bots.board.go.field import Field, colour_of
from games.bots.board.go.levels import Values
from games.bots.contract import Policy
from games.rules.board.common.state import moving
from games.rules.board.go import counting, life
from games.rules.board.go.board import BLACK, goban
from games.rules.board.go.payloads import MoveChoices, View
from games.rules.board.go.position import PASS
from games.rules.contract import Json

Level = Callable[[Field, MoveChoices], Values]

_MOVES_A_POINT = 3
"""By then a game between bots is only going round in circles."""


def policy(level: Level) -> Policy:
    play = manners.policy(partial(_choose, level), outlook)

    def answer(view: View, seat: int, choices: Any) -> Json:
        if not view["marking"]:
            return play(view, seat, choices)
        actions: list[Json] = choices["actions"]
        return actions[0 if is_fair(view, seat) else 1]

    return answer


def is_fair(view: View, seat: int) -> bool:
    """A marking is, unless it costs this seat a game that its own guess at the dead stones would not."""
    field, count = Field(view), view["count"]
    assert count
    sign = 1 if colour_of(view, seat ^ view["first"]) == BLACK else -1
    own = counting.count(field.goban, field.board, view["komi"], life.dead_stones(field.goban, field.board))
    return sign * count["margin"] > 0 or sign * count["margin"] >= sign * own.margin or sign * own.margin < 0


def outlook(view: View) -> float:
    return math.tanh(Field(view).lead() / (3 * view["size"]))


def _choose(level: Level, view: View, choices: MoveChoices) -> str:
    field = Field(view)
    values = level(field, choices)
    if not values or len(view["moves"]) > _MOVES_A_POINT * len(field.goban.points):
        return PASS
    return field.goban.names[max(values, key=values.__getitem__)]


def sensible_moves(view: View, seat: int, choices: Any) -> list[Json]:
    """For random play. It fills none of its own eyes, or it could never keep a group."""
    if view["marking"]:
        return list(choices["actions"][:1])
    board, closed = goban(view["size"]), {*choices["taken"], *choices["barred"]}
    cells, colour = board.from_rows(view["board"]), colour_of(view, len(view["moves"]) % 2)
    names = [name for point, name in board.names.items() if not board.is_eye(cells, point, colour)]
    return [moving(name) for name in names if name not in closed] or [moving(PASS)]
