"""How each level chooses a move."""

import math

from games.bots.board.common.views import whim
from games.bots.board.xiangqi import openings
from games.bots.board.xiangqi.search import MATE, Search
from games.rules.board.xiangqi.board import ARMIES, Leap, leap_of, moved, name_of
from games.rules.board.xiangqi.fen import side_to_move
from games.rules.board.xiangqi.moves import legal
from games.rules.board.xiangqi.payloads import MoveChoices, View

NORMAL_POSITIONS = 60
EXPERT_POSITIONS = 1100
CARELESS = 0.3
"""How often the easy bot does not look at the reply."""
_DECISIVE = 700
_BARE = 5
"""An army this small is hunted down by taking its moves away."""


def easy(view: View, choices: MoveChoices) -> str:
    search, biases = Search(view["board"], side_to_move(view), NORMAL_POSITIONS), _biases(view, choices, 70)
    return name_of(search.best(biases, deepest=0 if whim(view).random() < CARELESS else 1)[0])


def normal(view: View, choices: MoveChoices) -> str:
    return _from_the_book(view, choices) or _searched(view, choices, NORMAL_POSITIONS, deepest=1)


def expert(view: View, choices: MoveChoices) -> str:
    return _from_the_book(view, choices) or _searched(view, choices, EXPERT_POSITIONS, deepest=8)


def outlook(view: View) -> float:
    board, side = view["board"], side_to_move(view)
    _leap, score = Search(board, side, 3 * NORMAL_POSITIONS).best(
        dict.fromkeys(legal(board, side), 0), deepest=2
    )
    return prospects(score)


def prospects(score: int) -> float:
    return math.tanh(score / _DECISIVE)


def _from_the_book(view: View, choices: MoveChoices) -> str | None:
    if "start" in view:
        return None
    known = [move for move in openings.continuations(view["moves"]) if move in choices["moves"]]
    return whim(view).choice(known) if known else None


def _searched(view: View, choices: MoveChoices, positions: int, *, deepest: int) -> str:
    if len(choices["moves"]) == 1:
        return str(choices["moves"][0])
    search = Search(view["board"], side_to_move(view), positions)
    return name_of(search.best(_biases(view, choices, 6), deepest)[0])


def _biases(view: View, choices: MoveChoices, noise: int) -> dict[Leap, int]:
    """What the search cannot see: the game's past, and how cramped a bare general is."""
    board, side, chance = view["board"], side_to_move(view), whim(view)
    standing = Search(board, side, 0).standing
    repeating = {"win": MATE, "loss": -MATE, "draw": -standing - 20, "again": -standing // 2 - 20}
    is_hunt = standing > 0 and sum(map(board.count, ARMIES[1 - side])) <= _BARE
    biases = {}
    for move in choices["moves"]:
        leap = leap_of(move)
        biases[leap] = round(noise * chance.random()) + repeating.get(choices["repeats"].get(move, ""), 0)
        if is_hunt:
            replies = len(list(legal(moved(board, leap), 1 - side)))
            biases[leap] -= 12 * min(replies, 8) if replies else -MATE // 2
    return biases
