"""Write a board as the first field of a FEN, and read it back, for the data file."""

import re

from games.rules.board.xiangqi.board import EMPTY, FILES, RANKS


def written(board: str) -> str:
    ranks = "/".join(board[rank * FILES :][:FILES] for rank in reversed(range(RANKS)))
    return re.sub(r"\.+", lambda gap: str(len(gap[0])), ranks)


def read(diagram: str) -> str:
    return re.sub(r"\d", lambda gap: EMPTY * int(gap[0]), "".join(reversed(diagram.split("/"))))
