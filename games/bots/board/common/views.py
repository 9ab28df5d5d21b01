"""What a bot reads from the view of any board game."""

import random

from games.rules.board.common.payloads import BoardView


def side_to_move(view: BoardView) -> int:
    return len(view["moves"]) % 2


def whim(view: BoardView) -> random.Random:
    """The same for the same view. Its clocks are in milliseconds, so no two games at a table go alike."""
    return random.Random(repr((view["moves"], view["banks"])))
