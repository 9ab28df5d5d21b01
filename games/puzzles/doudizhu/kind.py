"""Dou Dizhu endgames on the two-player table, with both hands face up and the landlord to lead."""

from collections import Counter

from games.puzzles import book
from games.puzzles.contract import DEFENDER, SOLVER, Hint, Ply, Puzzle, Text
from games.puzzles.doudizhu.solver import PASS, OutOfBudget, Position, Solver
from games.puzzles.duel import Duel
from games.rules.cards import Card
from games.rules.chance import Chance
from games.rules.climbing.common.ranks import HEIGHT, JOKERS, in_order, pick, ranks_of
from games.rules.climbing.common.tricks import Tricks
from games.rules.climbing.doudizhu import views
from games.rules.climbing.doudizhu.bidding import Bid, Bidding
from games.rules.climbing.doudizhu.game import TwoPlayerDouDizhu
from games.rules.climbing.doudizhu.kinds import BY_ID
from games.rules.climbing.doudizhu.patterns import readings
from games.rules.climbing.doudizhu.state import DouDizhuState, Phase
from games.rules.contract import Json, Payload
from games.rules.contract import gettext_noop as _

REFUTATION_BUDGET = 1500
"""The positions searched to play a refutation out. Past it, only the book's reply is shown."""


class DouDizhuEndgames(Duel):
    """A position is the two hands' ranks, the solver's first: `5577A/6622`."""

    id = "doudizhu"
    name = _("Dou Dizhu endgames")
    game = TwoPlayerDouDizhu()
    options = {}

    def set_up(self, position: str) -> DouDizhuState:
        dealt: Counter[str] = Counter()

        def card(rank: str) -> Card:
            dealt[rank] += 1
            return rank + ("j" if rank in JOKERS else "shcd"[(HEIGHT[rank] + dealt[rank]) % 4])

        hands = tuple(in_order(map(card, ranks)) for ranks in position.split("/"))
        return DouDizhuState(
            Chance(b""),
            deal=1,
            tricks=Tricks(hands, SOLVER),
            kitty=(),
            aside=(),
            bidding=Bidding(False, 2, SOLVER, (Bid(SOLVER, "call"), Bid(DEFENDER, "no_rob"))),
            doubles=(False, False),
            phase=Phase.PLAY,
            landlord=SOLVER,
            shown=True,
        )

    def view(self, state: DouDizhuState) -> Payload:
        view = views.view(state, SOLVER)
        own, other = view["players"]
        turned_up = {**other, "cards": list(state.tricks.cards[DEFENDER]), "shown": True}
        return {**view, "players": [own, turned_up], "unseen": {}}

    def terms(self, puzzle: Puzzle) -> Text:
        return Text(_("Both hands are face up. Lead, and be the first to play all your cards."))

    def understand(self, ply: Ply) -> tuple[str, Json]:
        if ply.action["type"] == "pass":
            return PASS, {"type": "pass"}
        return ranks_of(ply.action["cards"]), {"type": "play", "cards": list(ply.action["cards"])}

    def action_of(self, state: DouDizhuState, move: str) -> Json:
        return {"type": "pass"} if move == PASS else {"type": "play", "cards": pick(state.tricks.held, move)}

    def refute(self, state: DouDizhuState, branch: book.Branch | None) -> tuple[Text, list[str]]:
        assert branch
        assert branch.reply
        own, other = map(ranks_of, state.tricks.cards)
        try:
            line = [*Solver(REFUTATION_BUDGET).line(Position(other, own, state.tricks.to_beat))]
        except OutOfBudget:
            line = [branch.reply]
        return Text(_("After this reply the farmer goes out first, whatever you play.")), line

    def hints_at(self, state: DouDizhuState, node: book.Node) -> tuple[Hint, ...]:
        move, held = node[0].move, state.tricks.held
        action = self.action_of(state, move)
        if move == PASS:
            return (
                Hint(Text(_("You need not beat every play."))),
                Hint(Text(_("You will need all these cards later.")), held),
                Hint(Text(_("Pass this time.")), action=action),
            )
        decoys = [each.move for each in node if not each.is_right and each.move != PASS]
        decoy = next((each for each in decoys if len(each) == len(move)), "")
        return (
            Hint(Text(_("The kind of play to look for: %(kind)s."), {"kind": _kind_of(move)})),
            Hint(Text(_("It is among the marked cards.")), tuple(c for c in held if c[0] in move + decoy)),
            Hint(Text(_("Play the marked cards.")), tuple(action["cards"]), action),
        )

    def summary(self, puzzle: Puzzle, line: tuple[Ply, ...]) -> Text:
        leads = book.read(puzzle.solution)[0]
        return Text(
            _("Only one of the %(count)s leads wins. Its kind: %(kind)s."),
            {"count": len(leads), "kind": _kind_of(leads[0].move)},
        )


def _kind_of(move: str) -> str:
    return BY_ID[readings(move)[0].kind].name
