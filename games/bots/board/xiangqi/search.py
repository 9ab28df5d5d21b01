"""Alpha-beta with quiescence, deepened until its budget is spent."""

from collections import defaultdict
from collections.abc import Mapping
from contextlib import suppress

from games.bots.board.xiangqi.worth import balance, worths
from games.bots.budget import Budget, Spent
from games.rules.board.xiangqi.board import EMPTY, RAYS, STEPS, Leap
from games.rules.board.xiangqi.moves import GENERALS, STEPPERS, in_check, reach

MATE = 20_000
FORCED = MATE - 100
_LONGEST_LINE = 14


def _sensitive(side: int, general: int) -> frozenset[int]:
    """No move gives check unless it starts or ends on one of these points."""
    horses = [
        point for start, _piece, leg in STEPPERS[side][general] for point in (start, leg) if point is not None
    ]
    return frozenset([*horses, *(point for ray in RAYS[general] for point in ray)])


_SENSITIVE = [
    {point: _sensitive(side, point) for steps in STEPS[general] for point, _block in steps}
    for side, general in enumerate(GENERALS)
]


class Search:
    """Scores are for the side to move. Once the budget is spent, the board is left in mid-line."""

    def __init__(self, board: str, side: int, positions: int) -> None:
        self._board, self._side = list(board), side
        self._worths = worths(board)
        self._budget = Budget(positions)
        self.standing = balance(board, side, self._worths)
        self._refutations: dict[str, Leap] = {}
        self._cutoffs: dict[Leap, int] = defaultdict(int)

    def gain(self, leap: Leap) -> int:
        """What a move wins if there is no reply."""
        start, end = leap
        own = self._worths[self._board[start]]
        return own[end] - own[start] + self._worths[self._board[end]][end]

    def best(self, biases: Mapping[Leap, int], deepest: int) -> tuple[Leap, int]:
        """Of these legal moves, with a bias added to each one's score."""
        order = sorted(biases, key=lambda leap: -self.gain(leap) - biases[leap])
        score = self.standing
        with suppress(Spent):
            for depth in range(1, deepest + 1):
                alpha = -2 * MATE
                for leap in order[:]:
                    bias = biases[leap]
                    value = self._after(leap, depth - 1, alpha - bias, is_first=leap == order[0]) + bias
                    if value > alpha:
                        alpha = score = value
                        order.remove(leap)
                        order.insert(0, leap)
                if abs(score) > FORCED:
                    break
        return order[0], score

    def _after(self, leap: Leap, depth: int, alpha: int, *, is_first: bool) -> int:
        board, (start, end), foe = self._board, leap, 1 - self._side
        score, piece, taken = self.standing + self.gain(leap), board[start], board[end]
        board[start], board[end] = EMPTY, piece
        checks = in_check(board, foe)
        value = alpha + 1
        if not is_first:
            value = -self._search(foe, -score, depth, -alpha - 1, -alpha, 1, checks)
        if value > alpha:
            value = -self._search(foe, -score, depth, -2 * MATE, -alpha, 1, checks)
        board[start], board[end] = piece, taken
        return value

    def _search(
        self, side: int, score: int, depth: int, alpha: int, beta: int, ply: int, checked: bool
    ) -> int:
        if ply >= _LONGEST_LINE:
            return score
        if not checked:
            if depth <= 0:
                return self._quiesce(side, score, alpha, beta, ply)
            # If even passing is good enough, a move will be.
            is_ahead = depth >= 2 and score >= beta
            if (
                is_ahead
                and -self._search(1 - side, -score, depth - 3, -beta, 1 - beta, ply + 1, False) >= beta
            ):
                return beta
        self._budget.spend()
        board, foe, key = self._board, 1 - side, "".join(self._board)
        captures, quiet = reach(board, side)
        quiet.sort(key=self._cutoffs.__getitem__, reverse=True)
        leaps = sorted(captures, key=self._greed) + quiet
        if (refutation := self._refutations.get(key)) in leaps:
            leaps.remove(refutation)
            leaps.insert(0, refutation)
        sensitive = _SENSITIVE[foe][board.index(GENERALS[foe])]
        # A reply to check costs no depth, so that a run of checks is followed.
        below = depth if checked and depth > 0 and ply <= 3 else depth - 1
        best, tried = ply - MATE, 0
        for leap in leaps:
            start, end = leap
            piece, taken = board[start], board[end]
            own = self._worths[piece]
            gained = score + own[end] - own[start] + self._worths[taken][end]
            may_check = start in sensitive or end in sensitive
            # At the horizon the other side can stand pat, so only a check could do better than it looks.
            is_futile = below <= 0 and gained <= alpha and tried
            if is_futile and not may_check:
                best = max(best, gained)
                continue
            board[start], board[end] = EMPTY, piece
            checks = may_check and in_check(board, foe)
            if is_futile and not checks:
                value = gained
            elif in_check(board, side):
                value = best
            else:
                tried += 1
                value = alpha + 1
                if below >= 2 and tried > 4 and taken == EMPTY and not (checks or checked):
                    value = -self._search(foe, -gained, below - 1, -alpha - 1, -alpha, ply + 1, checks)
                if value > alpha:
                    value = -self._search(foe, -gained, below, -beta, -alpha, ply + 1, checks)
            board[start], board[end] = piece, taken
            if value > best:
                best = value
                if value > alpha:
                    alpha, self._refutations[key] = value, leap
                if value >= beta:
                    self._cutoffs[leap] += max(depth, 1) ** 2
                    break
        return best

    def _quiesce(self, side: int, score: int, alpha: int, beta: int, ply: int) -> int:
        """Play out the captures, so that no position is judged in the middle of an exchange."""
        if score >= beta:
            return score
        self._budget.spend()
        board, best, alpha = self._board, score, max(alpha, score)
        for leap in sorted(reach(board, side, only_captures=True)[0], key=self._greed):
            gained = score + self.gain(leap)
            if gained <= alpha:
                best = max(best, gained)
                continue
            start, end = leap
            piece, taken = board[start], board[end]
            board[start], board[end] = EMPTY, piece
            if not in_check(board, side):
                checks = in_check(board, 1 - side)
                best = max(best, -self._search(1 - side, -gained, 0, -beta, -alpha, ply + 1, checks))
            board[start], board[end] = piece, taken
            if best >= beta:
                break
            alpha = max(alpha, best)
        return best

    def _greed(self, leap: Leap) -> int:
        """The richest prey first, and by the cheapest hunter."""
        start, end = leap
        return self._worths[self._board[start]][start] - 8 * self._worths[self._board[end]][end]
