"""Xiangqi mates: Red checks on every move, and mates in a stated number."""

from games.puzzles import book
from games.puzzles.contract import DEFENDER, Hint, Ply, Puzzle, Text
from games.puzzles.duel import BoardDuel
from games.puzzles.xiangqi.solver import Solver
from games.rules.board.common.state import BoardState, moving
from games.rules.board.xiangqi.board import BLACK, EMPTY, leap_of
from games.rules.board.xiangqi.game import Xiangqi
from games.rules.board.xiangqi.position import Position, set_up
from games.rules.contract import gettext_noop as _

_COUNTER_MATE = 2
"""How far a refutation looks for a mate by Black."""


class XiangqiMates(BoardDuel):
    """A position is a FEN."""

    id = "xiangqi"
    name = _("Xiangqi mates")
    game = Xiangqi()
    options = {option.id: option.default for option in game.options}

    def set_up(self, position: str) -> BoardState:
        return self.seated(set_up(position))

    def terms(self, puzzle: Puzzle) -> Text:
        if puzzle.moves == 1:
            return Text(_("Red to move and mate in one."))
        return Text(_("Red to mate in %(count)s moves, checking on every move."), {"count": puzzle.moves})

    def refute(self, state: BoardState, branch: book.Branch | None) -> tuple[Text, list[str]]:
        if branch and branch.reply:
            return Text(_("After this reply, checks cannot mate in the moves that are left.")), [branch.reply]
        if line := Solver(BLACK).line(_board(state), _COUNTER_MATE):
            return Text(_("That is not a check, and Black mates first.")), line
        return Text(_("That is not a check. Every move must be one.")), []

    def hints_at(self, state: BoardState, node: book.Node) -> tuple[Hint, ...]:
        move, reply, _next = node[0]
        if reply and reply[2:] == move[2:]:
            idea = _("Give up a piece.")
        elif _board(state)[leap_of(move)[1]] != EMPTY:
            idea = _("Capture with check.")
        else:
            idea = _("Check without capturing.")
        return (
            Hint(Text(idea)),
            Hint(Text(_("Move the marked piece.")), (move[:2],)),
            Hint(Text(_("Make the marked move.")), (move[:2], move[2:]), moving(move)),
        )

    def summary(self, puzzle: Puzzle, line: tuple[Ply, ...]) -> Text:
        values = {"count": len(book.read(puzzle.solution)[0])}
        if any(ply.seat == DEFENDER and ply.state.position.taken[-1] != EMPTY for ply in line):
            return Text(
                _("Only one of Red's %(count)s checks mates in time, and it takes a sacrifice."), values
            )
        return Text(_("Only one of Red's %(count)s checks mates in time."), values)


def _board(state: BoardState) -> str:
    assert isinstance(state.position, Position)
    return state.position.board
