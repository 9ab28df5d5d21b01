"""The first moves of common openings, which a shallow search would not find."""

from collections.abc import Sequence

from games.rules.board.common.state import moving
from games.rules.board.xiangqi.board import EMPTY, leap_of
from games.rules.board.xiangqi.payloads import MoveChoices, View
from games.rules.contract import Json

LINES = [
    line.split()
    for line in (
        # 中炮对屏风马
        "h2e2 h9g7 h0g2 i9h9 i0h0 b9c7 c3c4 g6g5 h0h6 h7i7 h6g6 i7i8",
        "h2e2 h9g7 h0g2 i9h9 i0h0 b9c7 g3g4 c6c5 b0a2 a6a5 b2c2 c7b5",
        "b2e2 b9c7 b0c2 a9b9 a0b0 h9g7 g3g4 c6c5 b0b6 b7a7 b6c6 a7a8",
        # 顺炮
        "h2e2 h7e7 h0g2 h9g7 i0h0 i9i8 b0c2 i8d8 g3g4 b9c7",
        # 中炮对反宫马
        "h2e2 b9c7 h0g2 h7f7 i0h0 h9g7 g3g4 c6c5 b0a2 g9e7",
        # 飞相局
        "g0e2 h7d7 h0g2 h9g7 i0h0 g6g5 c3c4 b9a7",
        "c0e2 b7f7 b0c2 b9c7 a0b0 c6c5 g3g4 h9i7",
        # 仙人指路
        "c3c4 b7c7 h2e2 c9e7 h0g2 i9i8 b0a2 i8b8",
        "g3g4 c6c5 h0g2 b9c7 b0a2 h9i7 a0a1 a9a8",
        # 起马局
        "h0g2 g6g5 c3c4 h9g7 b0c2 i9i8",
        "b0c2 c6c5 g3g4 b9c7 h0g2 a9a8",
    )
]


def continuations(moves: Sequence[str]) -> list[str]:
    ply = len(moves)
    return [line[ply] for line in LINES if len(line) > ply and line[:ply] == list(moves)]


def quiet_moves(view: View, seat: int, choices: MoveChoices) -> list[Json]:
    """For a random opening. Where every move captures, any will do."""
    quiet = [move for move in choices["moves"] if view["board"][leap_of(move)[1]] == EMPTY]
    return [*map(moving, quiet or choices["moves"])]
