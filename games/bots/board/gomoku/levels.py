"""How each level chooses a point."""

import math

from games.bots.board.common.views import side_to_move, whim
from games.bots.board.gomoku.search import FORCED, Search, ranked
from games.bots.board.gomoku.threats import FIVE, Field
from games.rules.board.common.state import moving
from games.rules.board.gomoku.board import DIRECTIONS, NAMES, POINT_NAMED, POINTS
from games.rules.board.gomoku.payloads import MoveChoices, View
from games.rules.contract import Json

EXPERT_POSITIONS = 340
FOURS_POSITIONS = 60
CARELESS = 0.3
"""How often the easy bot sees only its own stones, short of a four against it."""
_EXPERT_WIDTH = 10
_DECISIVE = 2500
_CENTRE = 25


def easy(view: View, choices: MoveChoices) -> str:
    field, side, chance = field_of(view), side_to_move(view), whim(view)
    caution = 0 if chance.random() < CARELESS else 0.8

    def appeal(point: int) -> float:
        own, theirs = (field.prospects[point].worths[each] for each in (side, 1 - side))
        if max(own, theirs) >= FIVE:
            return 3 * own + 2 * theirs
        return (own + caution * theirs) * chance.uniform(0.5, 1.5)

    return NAMES[_open(sorted(sorted(field.prospects), key=appeal, reverse=True), choices)[0]]


def normal(view: View, choices: MoveChoices) -> str:
    return NAMES[_candidates(field_of(view), view, choices)[0]]


def expert(view: View, choices: MoveChoices) -> str:
    field, side = field_of(view), side_to_move(view)
    points = _candidates(field, view, choices)[:_EXPERT_WIDTH]
    if len(points) == 1 or len(view["moves"]) < 2:
        return NAMES[points[0]]
    winning = Search(FOURS_POSITIONS).run_of_fours(field, side)
    if winning is not None and NAMES[winning] not in choices["closed"]:
        return NAMES[winning]
    return NAMES[Search(EXPERT_POSITIONS).best(field, side, points, deepest=8)[0]]


def outlook(view: View) -> float:
    points = _candidates(field_of(view), view, {"closed": [*view["moves"], *view["forbidden"]]})
    return prospects(view, points[:_EXPERT_WIDTH], FOURS_POSITIONS)


def prospects(view: View, points: list[int], positions: int) -> float:
    """After the best of these points."""
    field, side = field_of(view), side_to_move(view)
    if any(point in field.prospects and field.prospects[point].worths[side] >= FIVE for point in points):
        return 1
    score = Search(positions).best(field, side, points, deepest=4)[1]
    return math.copysign(1, score) if abs(score) > FORCED else math.tanh(score / _DECISIVE)


def field_of(view: View) -> Field:
    return Field.of(view["moves"], is_renju=view["renju"])


def _candidates(field: Field, view: View, choices: MoveChoices) -> list[int]:
    """Best first, with a whim to choose among equals."""
    if len(view["moves"]) == 1:
        return _open(_beside(POINT_NAMED[view["moves"][0]], view), choices)
    order = sorted(field.prospects)
    whim(view).shuffle(order)
    field.prospects = {point: field.prospects[point] for point in order}
    return _open(ranked(field, side_to_move(view)), choices)


def _beside(stone: int, view: View) -> list[int]:
    """The second stone belongs next to the first, on the side of the centre."""
    near = {stone + way * direction for direction in DIRECTIONS for way in (1, -1)}
    inward = [point for point in POINTS if point in near][: 8 if stone == POINTS[0] else 3]
    return [whim(view).choice(inward)]


def _open(points: list[int], choices: MoveChoices) -> list[int]:
    """Those that may be played or, with none, the nearest to the centre that may."""
    closed = {POINT_NAMED[name] for name in choices["closed"]}
    return [point for point in points if point not in closed] or [next(p for p in POINTS if p not in closed)]


def central_moves(view: View, seat: int, choices: MoveChoices) -> list[Json]:
    """For a random opening."""
    return [moving(name) for name in POINT_NAMED if name not in choices["closed"]][:_CENTRE]
