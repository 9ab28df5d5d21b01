"""Seeded xiangqi repetitions that are rich in checks, chases, pins and uncovered attacks.

They are found with the legal moves alone, so they owe nothing to the rule that they test.
`python -m tests.support.cycles COUNT [SEED]` compares that many with Fairy-Stockfish.
"""

import random
import sys
from collections import Counter
from itertools import islice

from games.rules.board.xiangqi.board import (
    BLACK,
    EMPTY,
    POINTS,
    RAYS,
    RED,
    START,
    STEPS,
    moved,
    name_of,
    shaped,
)
from games.rules.board.xiangqi.moves import GENERALS, in_check, legal, reach
from games.rules.board.xiangqi.position import REPETITIONS, starting
from tests.support.fairy import their_winner


def _haunts(piece):
    """Every point that it can come to."""
    if piece not in STEPS:
        return list(POINTS)
    found = [point for point in POINTS if START[point] == piece]
    for start in found:
        found += [end for end, _block in STEPS[piece][start] if end not in found]
    return found


_HAUNTS = {piece: _haunts(piece) for piece in set(START) - {EMPTY}}
_MEN = [piece for piece in START if piece not in EMPTY + GENERALS]


def _board(rng):
    """Pieces crowd on the generals' lines, where pins arise."""
    points = [EMPTY] * len(POINTS)
    generals = [rng.choice(_HAUNTS[general]) for general in GENERALS]
    points[generals[RED]], points[generals[BLACK]] = GENERALS
    near = {point for general in generals for ray in RAYS[general] for point in ray}
    near |= {end for general in generals for end, _leg in STEPS["N"][general]}
    for piece in rng.sample(_MEN, rng.randint(6, 26)):
        free = [point for point in _HAUNTS[piece] if points[point] == EMPTY]
        if free := (rng.random() < 0.4 and [point for point in free if point in near]) or free:
            points[rng.choice(free)] = piece
    return "".join(points)


def _quiet_moves(board, side):
    return [(start, end) for start, end in legal(board, side) if board[end] == EMPTY]


def _may(board, side, leap):
    return leap in reach(board, side)[1] and not in_check(moved(board, leap), side)


def _attacks(board, side):
    return set(reach(board, side, only_captures=True)[0])


def _screens(board, side):
    """The pieces without which this side would be in check."""
    general = board.index(GENERALS[side])
    near = {point for ray in RAYS[general] for point in ray} | {end for end, _eye in shaped("A", general)}
    men = (point for point in near if board[point] != EMPTY)
    return {point for point in men if in_check(board[:point] + EMPTY + board[point + 1 :], side)}


def _pressed(board, side, leap):
    """What a move newly attacks, the general included. After a new pin, that is all that is attacked."""
    after = moved(board, leap)
    is_pin = not in_check(after, 1 - side) and _screens(after, 1 - side) - _screens(board, 1 - side)
    old = {(leap[1] if start == leap[0] else start, end) for start, end in _attacks(board, side)}
    return {attack[1] for attack in _attacks(after, side) if is_pin or attack not in old}


def _hunts(rng, board, side):
    """Cycles of four plies, in which both of this side's moves press one piece."""
    leaps = _quiet_moves(board, side)
    for leap in rng.sample(leaps, min(len(leaps), 12)):
        if not (pressed := _pressed(board, side, leap)):
            continue
        after, back = moved(board, leap), leap[::-1]
        replies = _quiet_moves(after, 1 - side)
        rng.shuffle(replies)
        for start, end in sorted(replies, key=lambda reply: reply[0] not in pressed)[: rng.randint(4, 12)]:
            turned = moved(after, (start, end))
            followed = {end if point == start else point for point in pressed}
            if (
                _may(turned, side, back)
                and _may(moved(turned, back), 1 - side, (end, start))
                and followed & _pressed(turned, side, back)
            ):
                yield [leap, (start, end), back, (end, start)]
                break


def _strolls(rng, board, side):
    """At most one cycle of eight plies, in which each side makes any two moves and comes back."""
    leaps = []
    for ply in range(8):
        options = _quiet_moves(board, side) if ply < 4 else [leaps[(ply - 2) % 4][::-1]]
        if not options or not _may(board, side, leap := rng.choice(options)):
            return
        leaps.append(leap)
        board, side = moved(board, leap), 1 - side
    yield leaps


def repetitions(seed):
    """Endless positions, each ended by a third repetition."""
    rng = random.Random(seed)
    while True:
        board, side = _board(rng), rng.choice((RED, BLACK))
        if in_check(board, 1 - side):
            continue
        for leaps in (_strolls if rng.random() < 0.1 else _hunts)(rng, board, side):
            # Red has the first move, so Black's cycle is joined at its second ply.
            position = starting(moved(board, leaps[0]) if side == BLACK else board)
            for leap in (leaps[side:] + leaps[:side]) * 2:
                position = position if position.ending else position.after(name_of(leap))
            if position.boards.count(position.board) >= REPETITIONS:
                yield position


def repeated_moves(position):
    """Those since the last position's first time."""
    earlier = range(position.side, len(position.moves), 2)
    return position.moves[next(ply for ply in earlier if position.boards[ply] == position.board) :]


def their_verdict(position):
    return their_winner(position.board, position.side, repeated_moves(position))


def _main(count, seed=0):
    tally = Counter()
    for position in islice(repetitions(seed), count):
        agrees = position.ending.winner == their_verdict(position)
        tally[position.ending.reason, "agrees" if agrees else "DIFFERS"] += 1
        if not agrees:
            sys.stdout.write(f"{position.boards[0]} {' '.join(position.moves)}\n")
    sys.stdout.write(f"{sorted(tally.items())}\n")


if __name__ == "__main__":
    _main(*map(int, sys.argv[1:]))
