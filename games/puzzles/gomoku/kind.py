"""Gomoku forced wins: a four on every move, and five in a stated number, by the freestyle rules."""

from games.puzzles import book
from games.puzzles.contract import Hint, Ply, Puzzle, Text
from games.puzzles.duel import BoardDuel
from games.puzzles.gomoku import solver
from games.rules.board.common.state import BoardState, moving
from games.rules.board.gomoku.board import DIRECTIONS, NAMES, POINT_NAMED
from games.rules.board.gomoku.game import Gomoku
from games.rules.board.gomoku.position import reached
from games.rules.contract import gettext_noop as _

_WAYS = {DIRECTIONS[0]: _("Look along a row."), DIRECTIONS[1]: _("Look along a column.")}
_TERMS = (
    _("Black to make five in %(count)s moves, with a four on every move before it."),
    _("White to make five in %(count)s moves, with a four on every move before it."),
)


class GomokuWins(BoardDuel):
    """A position is the moves of the game so far."""

    id = "gomoku"
    name = _("Gomoku forced wins")
    game = Gomoku()
    options = {option.id: option.default for option in game.options} | {"rules": "freestyle"}

    def set_up(self, position: str) -> BoardState:
        return self.seated(reached(tuple(position.split()), is_renju=False))

    def terms(self, puzzle: Puzzle) -> Text:
        return Text(_TERMS[len(puzzle.position.split()) % 2], {"count": puzzle.moves})

    def refute(self, state: BoardState, branch: book.Branch | None) -> tuple[Text, list[str]]:
        defender, attacker = solver.stones(state.position.moves)
        if line := solver.quick_win(defender, attacker):
            return Text(_("That lets your opponent make five first.")), line
        if branch and branch.reply:
            return Text(_("After this block, fours cannot win in the moves that are left.")), [branch.reply]
        if solver.threats(attacker, defender)[0]:
            return Text(_("You could have made five, and this was your last move.")), []
        return Text(_("That is not a four. Every move must make one.")), []

    def hints_at(self, state: BoardState, node: book.Node) -> tuple[Hint, ...]:
        move = node[0].move
        point, (own, other) = POINT_NAMED[move], solver.stones(state.position.moves)
        line, _window = max(
            (
                (line, window)
                for line, window in zip(solver.LINES, solver.WINDOWS, strict=True)
                if point in line and not window & other
            ),
            key=lambda each: (each[1] & own).bit_count(),
        )
        return (
            Hint(Text(_WAYS.get(line.step, _("Look along a diagonal.")))),
            Hint(Text(_("Build on the marked stones.")), tuple(NAMES[at] for at in line if own >> at & 1)),
            Hint(Text(_("Play on the marked point.")), (move,), moving(move)),
        )

    def summary(self, puzzle: Puzzle, line: tuple[Ply, ...]) -> Text:
        return Text(_("Each four forces a block, until one stone threatens five at two points."))
