"""Who is to blame when a position keeps coming back, after the Asian rules (亚洲棋规)."""

from collections.abc import Sequence
from enum import IntEnum

from games.rules.board.common.state import Ending
from games.rules.board.xiangqi.board import BLACK, RED, Leap
from games.rules.board.xiangqi.chases import chased
from games.rules.board.xiangqi.moves import in_check


class Conduct(IntEnum):
    ALLOWED = 0
    PERPETUAL_CHASE = 1
    """长捉"""
    PERPETUAL_CHECK = 2
    """长将"""


def judge(boards: Sequence[str], mover: int, leaps: Sequence[Leap]) -> Ending:
    """`leaps` lead through `boards`, from the position's first time to its last. The worse conduct loses."""
    red, black = (_conduct(boards, leaps, side, range(side ^ mover, len(leaps), 2)) for side in (RED, BLACK))
    if red == black:
        return Ending("repetition")
    return Ending(max(red, black).name.lower(), winner=RED if black > red else BLACK)


def _conduct(boards: Sequence[str], leaps: Sequence[Leap], side: int, plies: range) -> Conduct:
    if all(in_check(boards[ply + 1], 1 - side) for ply in plies):
        return Conduct.PERPETUAL_CHECK
    hounded = chased(boards[plies[0]], leaps[plies[0]])
    for ply in plies[1:]:
        if not hounded:
            break
        start, end = leaps[ply - 1]
        hounded = {end if point == start else point for point in hounded} & chased(boards[ply], leaps[ply])
    return Conduct.PERPETUAL_CHASE if hounded else Conduct.ALLOWED
