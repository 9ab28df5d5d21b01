"""The board games, each level against the one below."""

from bench.suites.bots.contest import at_random, between_levels
from games.arena.scores import wins
from games.bots.board.go.ending import sensible_moves
from games.rules.board.common.state import moving
from games.rules.board.gomoku.board import POINT_NAMED
from games.rules.board.junqi.setting_up import deploying
from games.rules.contract import Json, Payload


def _xiangqi_moves(view: Payload, seat: int, choices: Payload) -> list[Json]:
    return [moving(move) for move in choices["moves"]]


def _gomoku_moves(view: Payload, seat: int, choices: Payload) -> list[Json]:
    return [moving(name) for name in POINT_NAMED if name not in choices["closed"]]


def _junqi_moves(view: Payload, seat: int, choices: Payload) -> list[Json]:
    return [*map(deploying, choices["layouts"])] if view["set_up"] else [*map(moving, choices["moves"])]


_WINS: Json = {"score": wins, "target": 0.5}
CONTESTS = [
    *between_levels("xiangqi", at_random(_xiangqi_moves), (12, 20, 12), **_WINS),
    *between_levels("gomoku", at_random(_gomoku_moves), (12, 40, 30), **_WINS),
    *between_levels("go", at_random(sensible_moves), (20, 30, 80), options={"size": "9"}, **_WINS),
    *between_levels("junqi", at_random(_junqi_moves), (20, 60, 120), **_WINS),
    *between_levels("junqi-flip", at_random(_junqi_moves), (12, 30, 20), **_WINS),
]
