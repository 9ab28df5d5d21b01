"""Xiangqi as Fairy-Stockfish (pyffish) writes it."""

import re

import pyffish

from games.rules.board.xiangqi.board import FILES, RANKS


def fen(board, side):
    ranks = "/".join(board[rank * FILES : (rank + 1) * FILES] for rank in reversed(range(RANKS)))
    return re.sub(r"\.+", lambda gap: str(len(gap[0])), ranks) + f" {'wb'[side]} - - 0 1"


def their_move(move):
    """It counts ranks from 1."""
    return re.sub(r"\d", lambda rank: str(int(rank[0]) + 1), move)


def their_winner(board, side, moves):
    """The side that wins, or None, in a game that these moves end by repetition."""
    is_over, score = pyffish.is_optional_game_end("xiangqi", fen(board, side), [*map(their_move, moves)])
    assert is_over
    to_move = (side + len(moves)) % 2
    return None if score == 0 else to_move if score > 0 else 1 - to_move
