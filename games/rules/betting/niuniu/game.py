"""The game contract for both kinds of Niu Niu, which the tables call."""

from collections.abc import Mapping
from typing import ClassVar

from games.rules.betting.niuniu import play, showdown, views
from games.rules.betting.niuniu.choices import BETS, legal_actions
from games.rules.betting.niuniu.payloads import Choices, View
from games.rules.betting.niuniu.state import Phase, Round
from games.rules.cards import DECK
from games.rules.chance import Chance
from games.rules.contract import (
    Game,
    Illegal,
    Move,
    Option,
    Outcome,
    Prompt,
    Setup,
    Step,
    Turn,
    gettext_noop,
)
from games.rules.refusals import not_a_move

PHASE_SECONDS = 10
_PAUSE_MS = {Phase.DRAW: 900, Phase.FIFTH: 700, Phase.COMPARE: 1200}
_LOTTERY_MS = 2200


class NiuNiu(Game[Round]):
    """看牌抢庄: see four cards, bid for the bank, bet, and take the fifth."""

    id = "niuniu"
    version = 1
    min_seats, max_seats = 2, 6
    open_seating = True
    options = (
        Option(
            "specials",
            gettext_noop("Special hands"),
            {"on": gettext_noop("Beat every bull"), "off": gettext_noop("Count as plain hands")},
        ),
    )
    first_phase: ClassVar[Phase] = Phase.BID
    first_cards: ClassVar[int] = 4

    def deal(self, setup: Setup, chance: Chance) -> Step[Round]:
        state = Round(
            chance=chance,
            seats=setup.seats,
            cover=setup.cover,
            specials=setup.options["specials"] == "on",
            phase=self.first_phase,
            stock=tuple(chance.stream("deck").shuffled(DECK)),
            cards=dict.fromkeys(setup.players, ()),
        )
        return play.deal_each(state, self.first_cards, "deal")

    def turn(self, state: Round) -> Turn:
        clock = list(Phase).index(state.phase)
        if not state.waiting:
            by_lot = state.phase is Phase.DRAW and len(state.contenders) > 1
            return Turn(clock, PHASE_SECONDS, (), pause_ms=_LOTTERY_MS if by_lot else _PAUSE_MS[state.phase])
        showing = state.phase not in (Phase.BID, Phase.BET)
        prompts = {}
        for seat in state.waiting:
            actions = legal_actions(state, seat)
            choices: Choices = {"actions": actions}
            # Autoplay stakes as little of an absent player's beans as it can.
            least: Choices = {"actions": actions[:1]}
            prompts[seat] = Prompt(actions[0], choices, stand_in=least, obvious=showing)
        return Turn(clock, PHASE_SECONDS, state.waiting, prompts)

    def act(self, state: Round, move: Move) -> Step[Round]:
        actions = legal_actions(state, move.seat)
        if move.action in actions:
            # Play our own copy, since `true` and `1.0` are equal to 1.
            return play.perform(state, move.seat, actions[actions.index(move.action)])
        is_bet = any(move.action == {"type": "bet", "times": times} for times in BETS)
        if is_bet and actions and state.phase is Phase.BET:
            raise Illegal("uncovered_bet", gettext_noop("You or the banker could not cover that bet."))
        raise not_a_move()

    def resume(self, state: Round) -> Step[Round]:
        return play.go_on(state)

    def excused(self, state: Round) -> Mapping[int, None]:
        """Showing is a player's last move. What they may lose rests on cards that are still hidden."""
        return dict.fromkeys(state.shown)

    def view(self, state: Round, seat: int | None) -> View:
        return views.view(state, seat)

    def outcome(self, state: Round) -> Outcome | None:
        return showdown.outcome(state) if state.phase is Phase.OVER else None


class NiuNiuAll(NiuNiu):
    """通比: five cards at once, and the best hand beats the table."""

    id = "niuniu-all"
    first_phase = Phase.SHOW
    first_cards = 5
