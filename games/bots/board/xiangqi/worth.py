"""What each piece is worth on each point. A chariot is about 1,000."""

from collections.abc import Mapping, Sequence
from functools import cache

from games.rules.board.xiangqi.board import ARMIES, ATTACKERS, BLACK, EMPTY, FILES, POINTS, RED, advance

Worths = Mapping[str, Sequence[int]]

# Each is by ranks from the piece's own edge, and then by files from the centre.
_HORSE = (-25, -15, 8, 12, 24, 32, 44, 48, 42, 10), (8, 10, 10, -4, -22)
_CHARIOT = (-8, 8, 4, 12, 24, 26, 30, 22, 26, 22), (10, 16, 6, 10, -10)
_CANNON = (0, 2, 8, 2, 4, 4, 8, 4, 6, 14), (16, 6, 4, 0, 0)
_SOLDIER = (0, 0, 0, 40, 52, 100, 125, 140, 135, 55), (30, 26, 10, -8, -24)
_FEW_PIECES = 18


def worths(board: str) -> Worths:
    """Chosen once for a whole search, so that a move changes the score by two look-ups."""
    is_ending = len(board) - board.count(EMPTY) <= _FEW_PIECES
    is_threatened = [not ATTACKERS.isdisjoint(ARMIES[1 - side].intersection(board)) for side in (RED, BLACK)]
    return _worths(is_ending, *is_threatened)


def balance(board: str, side: int, table: Worths) -> int:
    return sum(
        table[piece][point] * (1 if piece in ARMIES[side] else -1) for point, piece in enumerate(board)
    )


@cache
def _worths(is_ending: bool, *is_threatened: bool) -> Worths:
    table = {EMPTY: [0 for _point in POINTS]}
    for side, army in enumerate(ARMIES):
        for piece in army:
            table[piece] = [
                _worth(
                    piece.upper(),
                    advance(point, side),
                    abs(point % FILES - 4),
                    is_ending,
                    is_threatened[side],
                )
                for point in POINTS
            ]
    return table


def _worth(kind: str, rank: int, wing: int, is_ending: bool, is_threatened: bool) -> int:
    match kind:
        case "R":
            return 1000 + _CHARIOT[0][rank] + _CHARIOT[1][wing]
        case "N":
            # A horse before its own general (窝心马) is in everybody's way.
            is_smothering = (rank, wing) == (1, 0)
            return (480 if is_ending else 430) + _HORSE[0][rank] + _HORSE[1][wing] - 50 * is_smothering
        case "C":
            # A cannon needs screens, and they run out.
            return (440 if is_ending else 470) + _CANNON[0][rank] + _CANNON[1][wing]
        case "P" if rank >= 5:
            return _SOLDIER[0][rank] + _SOLDIER[1][wing] + 40 * is_ending
        case "P":
            return (
                _SOLDIER[0][rank] + (25 if wing == 0 else 8 if (rank, wing) == (4, 2) else 0) + 20 * is_ending
            )
        case "K":
            # With nothing to fear, the general's place is the centre file, where it helps to attack.
            return -(25 * rank + 15 * wing) if is_threatened else -20 * wing
    # Advisors and elephants guard each other best through the centre file.
    return (170 if is_threatened else 60) + (12 if wing == 0 else 0 if rank == 0 else -12)
