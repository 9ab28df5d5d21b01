"""Xiangqi's coach, which explains moves for hints and reviews."""

from collections.abc import Iterator, Sequence

from games.bots.board.common.coach import BoardCoach
from games.bots.board.xiangqi.levels import EXPERT_POSITIONS, prospects
from games.bots.board.xiangqi.search import FORCED, Search
from games.bots.contract import Decision, Remark
from games.rules.board.xiangqi import notation
from games.rules.board.xiangqi.board import EMPTY, advance, has_crossed, leap_of, moved
from games.rules.board.xiangqi.chases import chased
from games.rules.board.xiangqi.fen import side_to_move
from games.rules.board.xiangqi.moves import in_check, legal
from games.rules.board.xiangqi.payloads import View
from games.rules.board.xiangqi.refusals import HOW_IT_MOVES
from games.rules.contract import gettext_noop as _

_WAYS = {
    "进": _("%(first)s %(second)s forward %(amount)s"),
    "退": _("%(first)s %(second)s back %(amount)s"),
    "平": _("%(first)s %(second)s across to %(amount)s"),
}
_REPEATS = {
    "again": _("It repeats a position."),
    "draw": _("It draws the game by repetition."),
    "loss": _("It loses by perpetual check or chase."),
    "win": _("It wins, as your opponent has checked or chased without end."),
}
_FIRST_LESSON = _("Win by trapping the other general. Tap one of your pieces to see where it can go.")
_SERIOUS = 150
"""About an advisor."""


class XiangqiCoach(BoardCoach):
    def name_move(self, view: View, move: str) -> Remark:
        first, second, way, amount = list(notation.write(view["board"], leap_of(move)).chinese)
        parts = {"first": first, "second": second, "amount": amount}
        return Remark(_WAYS[way], {name: part if part.isascii() else (part,) for name, part in parts.items()})

    def facts_of_move(self, decision: Decision, move: str) -> Sequence[Remark]:
        repeat = decision.choices["repeats"].get(move)
        facts = [*_tactics(decision.view, move), *([Remark(_REPEATS[repeat])] if repeat else [])]
        return facts or [Remark(_purpose(decision.view, move))]

    def prospects(self, decision: Decision, move: str) -> float:
        decided = {"win": 1.0, "draw": 0.0, "loss": -1.0}.get(decision.choices["repeats"].get(move))
        return prospects(_score(decision.view, move)) if decided is None else decided

    def lesson(self, decision: Decision) -> Remark | None:
        view = decision.view
        if view["check"]:
            return Remark(
                _("You are in check: move your general, block the attack, or capture the attacker.")
            )
        own_turns = len(view["moves"]) // 2
        lessons = [_FIRST_LESSON, *(HOW_IT_MOVES[kind] for kind in "CNRPBAK")]
        return Remark(lessons[own_turns]) if own_turns < len(lessons) else None


def _score(view: View, move: str) -> int:
    return Search(view["board"], side_to_move(view), EXPERT_POSITIONS).best({leap_of(move): 0}, deepest=3)[1]


def _tactics(view: View, move: str) -> Iterator[Remark]:
    board, side, leap = view["board"], side_to_move(view), leap_of(move)
    after, score = moved(board, leap), _score(view, move)

    def named(pieces: str) -> dict[str, tuple[str, ...]]:
        return {"pieces": tuple(dict.fromkeys(notation.CHARACTERS[piece] for piece in pieces))}

    if board[leap[1]] != EMPTY:
        yield Remark(_("It captures: %(pieces)s."), named(board[leap[1]]))
    if not (replies := list(legal(after, 1 - side))):
        yield Remark(_("It wins the game."))
        return
    if board[leap[1]] != EMPTY and any(end == leap[1] for _start, end in replies):
        yield Remark(_("Your opponent can capture back."))
    if view["check"]:
        yield Remark(_("It gets your general out of check."))
    if in_check(after, 1 - side):
        yield Remark(_("It gives check."))
    # The rule of repetition also counts attacks by a pinned piece, which threaten nothing.
    in_reach = {end for _start, end in legal(after, side, only_captures=True)}
    if threatened := "".join(after[point] for point in sorted(chased(board, leap) & in_reach)):
        yield Remark(_("It threatens: %(pieces)s."), named(threatened))
    search = Search(board, side, 0)
    if abs(score) > FORCED:
        yield Remark(
            _("It leads to a forced win.") if score > 0 else _("Your opponent can then force a win.")
        )
    elif score < search.standing - _SERIOUS:
        yield Remark(_("With the best replies, your opponent wins material."))
    elif score > search.standing + _SERIOUS:
        yield Remark(_("You come out ahead in material."))


def _purpose(view: View, move: str) -> str:
    (start, end), side = leap_of(move), side_to_move(view)
    kind = view["board"][start].upper()
    if kind in "KAB":
        return _("It rearranges the defence of your palace.")
    if has_crossed(end, side):
        return _("It brings a piece to bear across the river.")
    if advance(start, side) == 0:
        return _("It brings a new piece into play.")
    return _("It is a quiet move that loses nothing at once.")
