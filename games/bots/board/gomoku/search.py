"""Alpha-beta over the most promising points. Forced replies cost no depth, and threats are played out."""

from collections.abc import Sequence
from contextlib import suppress

from games.bots.board.gomoku.threats import BARRED, FIVE, TWO_THREES, UNSTOPPABLE, Field
from games.bots.budget import Budget, Spent

WIN = 100_000
FORCED = WIN - 100
_WIDTH = 6
_LONGEST_LINE = 20
_THREAT_PLIES = 4
"""How far past the horizon fours and open threes are followed."""
_CEILING = 260
"""The most that one point counts for, since a threat that can be answered wins nothing."""


def ranked(field: Field, side: int) -> list[int]:
    """The points worth playing, best first: only the urgent ones, if there are any."""
    prospects, foe = field.prospects, 1 - side
    order = sorted(
        prospects, key=lambda point: -5 * prospects[point].worths[side] - 4 * prospects[point].worths[foe]
    )
    if not order:
        return order
    own, theirs = prospects[order[0]].worths[side], prospects[order[0]].worths[foe]
    if max(own, theirs) >= FIVE or own >= UNSTOPPABLE:
        return order[:1]
    if theirs >= UNSTOPPABLE:
        # An open three is met by a block, which spoils a four of theirs, or by a four.
        return [point for point in order if any(prospects[point].fours)]
    return order


class Search:
    """Scores are for the side to move."""

    def __init__(self, positions: int) -> None:
        self._budget = Budget(positions)

    def best(self, field: Field, side: int, points: Sequence[int], deepest: int) -> tuple[int, int]:
        order, score = list(points), 0
        fields = {point: field.after(point, side) for point in order}
        with suppress(Spent):
            for depth in range(deepest):
                alpha, leader = -2 * WIN, order[0]
                for point in order[:]:
                    value = -self._search(fields[point], 1 - side, depth, -2 * WIN, -alpha, 1)
                    if value > alpha:
                        alpha, leader = value, point
                    if value < -FORCED and len(order) > 1:
                        order.remove(point)
                    elif leader == point:
                        score = value
                        order.insert(0, order.pop(order.index(point)))
                if abs(alpha) > FORCED:
                    return leader, alpha
        return order[0], score

    def _search(self, field: Field, side: int, depth: int, alpha: int, beta: int, ply: int) -> int:
        self._budget.spend()
        prospects = field.prospects
        own = sorted([each.worths[side] for each in prospects.values()], reverse=True)[:6] or [0]
        theirs = sorted([each.worths[1 - side] for each in prospects.values()], reverse=True)[:6] or [0]
        if own[0] >= FIVE:
            return WIN - ply
        if theirs[0] >= FIVE:
            block = next(point for point, each in prospects.items() if each.worths[1 - side] >= FIVE)
            if prospects[block].worths[side] == BARRED:
                return ply + 1 - WIN
            return -self._search(field.after(block, side), 1 - side, depth, -beta, -alpha, ply + 1)
        if own[0] >= UNSTOPPABLE:
            return WIN - ply - 2

        standing = (
            sum(min(worth, _CEILING) for worth in own)
            - sum(min(worth, _CEILING) for worth in theirs) * 3 // 4
        )
        if depth <= -_THREAT_PLIES or ply >= _LONGEST_LINE:
            return standing
        is_pressed = theirs[0] >= UNSTOPPABLE
        best, is_quiet = ply + 3 - WIN, depth <= 0 and not is_pressed
        if is_quiet:
            best = standing
            if best >= beta or own[0] < TWO_THREES:
                return best
        points = [point for point in ranked(field, side) if prospects[point].worths[side] != BARRED]
        if is_quiet:
            points = [point for point in points if prospects[point].worths[side] >= TWO_THREES]
        elif not points and not is_pressed:
            return 0
        for point in points[:_WIDTH]:
            alpha = max(alpha, best)
            best = max(
                best, -self._search(field.after(point, side), 1 - side, depth - 1, -beta, -alpha, ply + 1)
            )
            if best >= beta:
                break
        return best

    def run_of_fours(self, field: Field, side: int) -> int | None:
        """The start of a win by fours alone (连续冲四), where the other side has no four."""
        with suppress(Spent):
            return self._run_of_fours(field, side, set())
        return None

    def _run_of_fours(self, field: Field, side: int, tried: set[str]) -> int | None:
        prospects, foe = field.prospects, 1 - side
        blocks = [point for point, each in prospects.items() if each.worths[foe] >= FIVE]
        fours = (
            [point for point in blocks or prospects if prospects[point].fours[side]]
            if len(blocks) < 2
            else []
        )
        for point in sorted(fours, key=lambda point: -prospects[point].worths[side]):
            if prospects[point].worths[side] >= UNSTOPPABLE:
                return point
            self._budget.spend()
            after = field.after(point, side)
            block = next((at for at, each in after.prospects.items() if each.worths[side] >= FIVE), None)
            if block is None or after.board in tried:
                continue
            tried.add(after.board)
            is_barred = after.prospects[block].worths[foe] == BARRED
            if is_barred or self._run_of_fours(after.after(block, foe), side, tried) is not None:
                return point
        return None
