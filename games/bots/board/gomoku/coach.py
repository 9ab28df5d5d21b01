"""Gomoku's coach, which explains moves for hints and reviews."""

from collections.abc import Sequence

from games.bots.board.common.coach import BoardCoach
from games.bots.board.common.views import side_to_move
from games.bots.board.gomoku.levels import EXPERT_POSITIONS, FOURS_POSITIONS, field_of, prospects
from games.bots.board.gomoku.search import Search
from games.bots.board.gomoku.threats import FIVE, FOUR_THREE, TWO_THREES, UNSTOPPABLE
from games.bots.contract import Decision, Remark
from games.rules.board.gomoku.board import POINT_NAMED
from games.rules.board.gomoku.payloads import View
from games.rules.board.gomoku.shapes import Shape
from games.rules.contract import gettext_noop as _

_COMBINATIONS = (
    (FIVE, _("It makes five in a row."), _("It blocks a four.")),
    (
        UNSTOPPABLE,
        _("It makes five possible on two points."),
        _("It blocks a threat that could not be met later."),
    ),
    (
        FOUR_THREE,
        _("It makes a four and an open three at once."),
        _("It prevents a four with an open three."),
    ),
    (TWO_THREES, _("It makes two open threes at once."), _("It prevents two open threes.")),
)
_SHAPES = {
    Shape.FOUR: (_("It makes a four, which must be blocked."), _("It takes a four away from your opponent.")),
    Shape.THREE: (_("It makes an open three."), _("It stops an open two from growing.")),
    Shape.TWO: (_("It makes an open two to build on."), _("It keeps close to your opponent's stones.")),
}


class GomokuCoach(BoardCoach):
    def name_move(self, view: View, move: str) -> Remark:
        return Remark(_("Play %(point)s"), {"point": move.upper()})

    def facts_of_move(self, decision: Decision, move: str) -> Sequence[Remark]:
        field, side, point = field_of(decision.view), side_to_move(decision.view), POINT_NAMED[move]
        facts = []
        for purpose, colour in enumerate((side, 1 - side)):
            worth = field.prospects[point].worths[colour] if point in field.prospects else 0
            said = [words for least, *words in _COMBINATIONS if worth >= least]
            said += [list(words) for shape, words in _SHAPES.items() if shape in field.shapes(point, colour)]
            facts += [words[purpose] for words in said[:1]]
            if worth >= FIVE and colour == side:
                return [Remark(facts[0])]
        if abs(ahead := self.prospects(decision, move)) == 1:
            facts.append(
                _("It leads to a forced win.") if ahead > 0 else _("Your opponent can then force a win.")
            )
        if not decision.view["moves"]:
            facts.append(_("Lines have the most room near the centre."))
        return [Remark(fact) for fact in facts or [_("It neither builds a line nor blocks one.")]]

    def prospects(self, decision: Decision, move: str) -> float:
        view, point = decision.view, POINT_NAMED[move]
        if Search(FOURS_POSITIONS).run_of_fours(field_of(view), side_to_move(view)) == point:
            return 1
        return prospects(view, [point], EXPERT_POSITIONS // 2)

    def lesson(self, decision: Decision) -> Remark | None:
        view = decision.view
        if len(view["moves"]) < 2:
            return Remark(_("The first to get five in a row wins: across, up or diagonally."))
        foe = 1 - side_to_move(view)
        danger = max((each.worths[foe] for each in field_of(view).prospects.values()), default=0)
        if danger >= FIVE:
            return Remark(_("Your opponent has four. Block the fifth point, unless you can make five first."))
        if danger >= UNSTOPPABLE:
            return Remark(_("Block an open three at once: with both ends free, four cannot be stopped."))
        return Remark(_("One threat is easily blocked. Look for a point where two of your lines cross."))
