"""What the shared suite needs to know about gomoku, which hides nothing and has no stock of pieces."""

from games.rules.board.common.state import moving
from games.rules.board.gomoku.board import POINT_NAMED

HIDES = False
TABLES = 16
MISHAPS = 0.015


def all_pieces(game):
    return []


def pieces(state):
    return []


def actions(prompt):
    closed = set(prompt.choices["closed"])
    return [moving(name) for name in POINT_NAMED if name not in closed]


def twin(state, viewer, rng):
    return state
