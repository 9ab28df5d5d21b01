"""What the shared suite needs to know about xiangqi, which hides nothing."""

from games.rules.board.common.state import moving
from games.rules.board.xiangqi.board import EMPTY, START

HIDES = False
TABLES = 10
MISHAPS = 0.015


def all_pieces(game):
    return list(START.replace(EMPTY, ""))


def pieces(state):
    return list((state.position.board + state.position.taken).replace(EMPTY, ""))


def actions(prompt):
    return [moving(move) for move in prompt.choices["moves"]]


def twin(state, viewer, rng):
    return state
