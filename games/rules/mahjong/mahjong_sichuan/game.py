"""Sichuan mahjong's `Game` class, which the tables call."""

from collections.abc import Mapping, Sequence

from games.rules.chance import Chance
from games.rules.contract import Illegal, Json, Move, Setup, Step, Turn, gettext_noop
from games.rules.mahjong.common.game import TURN_SECONDS, choose_dealer
from games.rules.mahjong.common.readings import Win
from games.rules.mahjong.common.state import Phase
from games.rules.mahjong.common.tiles import Tile, without
from games.rules.mahjong.four_seats.choices import completed
from games.rules.mahjong.four_seats.game import DEAL_PAUSE_MS, FourSeatMahjong, asking, deal_event, deal_tiles
from games.rules.mahjong.four_seats.payloads import Objection, WaitWorth
from games.rules.mahjong.four_seats.rules import Waits
from games.rules.mahjong.four_seats.state import SEATS, KongKind, Won
from games.rules.mahjong.mahjong_sichuan import opening, payments, scoring
from games.rules.mahjong.mahjong_sichuan.fans import BY_ID
from games.rules.mahjong.mahjong_sichuan.options import OPTIONS
from games.rules.mahjong.mahjong_sichuan.payloads import Details, View
from games.rules.mahjong.mahjong_sichuan.state import TILES, SichuanState
from games.rules.values import changed

_CHOOSING = (Phase.EXCHANGE, Phase.VOID)
_CHOSEN_PAUSE_MS = 1200
_WRONG_CHOICE = {
    Phase.EXCHANGE: gettext_noop("Pick three of your tiles, all of one suit."),
    Phase.VOID: gettext_noop("Choose a suit to do without."),
}


class SichuanMahjong(FourSeatMahjong[SichuanState]):
    id = "mahjong-sichuan"
    version = 1
    options = OPTIONS
    fans = BY_ID
    stacks = len(TILES) // 2
    chows = False
    winners = SEATS - 1
    shows_kongs = True
    forfeit = 2

    def deal(self, setup: Setup, chance: Chance) -> Step[SichuanState]:
        dealer = choose_dealer(setup, chance)
        players, wall = deal_tiles(TILES, dealer, chance)
        hand = SichuanState(
            chance=chance,
            options=setup.options,
            dealer=dealer,
            wall=wall,
            players=players,
            active=dealer,
            phase=Phase.DEAL,
        )
        return Step(hand, (deal_event(hand),))

    def asked(self, hand: SichuanState) -> Mapping[int, list[Json]]:
        if hand.phase not in _CHOOSING:
            return super().asked(hand)
        return {seat: opening.choices(hand, seat) for seat in range(SEATS) if not hand.answers[seat]}

    def turn(self, state: SichuanState) -> Turn:
        if state.phase is Phase.DEAL:
            return Turn(state.clock, TURN_SECONDS, (), pause_ms=DEAL_PAUSE_MS)
        if state.phase not in _CHOOSING:
            return super().turn(state)
        prompts = {seat: asking(each[0], each) for seat, each in self.asked(state).items()}
        return Turn(
            state.clock, TURN_SECONDS, tuple(range(SEATS)), prompts, 0 if prompts else _CHOSEN_PAUSE_MS
        )

    def resume(self, state: SichuanState) -> Step[SichuanState]:
        return opening.go_on(state) if state.phase in (Phase.DEAL, *_CHOOSING) else super().resume(state)

    def refuse(self, hand: SichuanState, move: Move) -> Illegal:
        kind, win = move.action.get("type"), completed(self, hand, move.seat)
        if hand.phase in _CHOOSING:
            return Illegal("illegal_action", _WRONG_CHOICE[hand.phase])
        if kind == "chow":
            return Illegal("illegal_action", gettext_noop("There is no chow in this game."))
        if kind in ("discard", "win") and hand.holds_void(move.seat):
            return Illegal("illegal_action", gettext_noop("Discard your void suit first."))
        if kind == "win" and win and self.objection(hand, move.seat, win):
            text = gettext_noop("You let a win go by. Until your next turn, only more fans may win.")
            return Illegal("illegal_action", text)
        return super().refuse(hand, move)

    def view(self, state: SichuanState, seat: int | None) -> View:
        return {**super().view(state, seat), "voids": list(state.voids)}

    def details(self, hand: SichuanState) -> Details:
        return {
            **super().details(hand),
            "standing": payments.standings(hand) if len(hand.wins) < self.winners else [None] * SEATS,
            "dearest_waits": payments.dearest_waits(hand),
        }

    def unwanted(self, hand: SichuanState, seat: int) -> str | None:
        return hand.voids[seat]

    def waits(self, hand: SichuanState, seat: int) -> Waits:
        return payments.waits_of(hand, seat)

    def ready_discards(self, hand: SichuanState) -> Mapping[Tile, Waits]:
        void, concealed = hand.voids[hand.active], hand.player.concealed
        return {
            tile: waits
            for tile, waits in hand.ready_discards
            if all(kept[1] != void for kept in without(concealed, tile))
        }

    def score(self, hand: SichuanState, seat: int, win: Win) -> Mapping[str, int]:
        return scoring.score(win, payments.options_for(hand, seat))

    def hint(self, hand: SichuanState, seat: int, win: Win) -> WaitWorth:
        return {"fans": min(self._total(hand, win), int(hand.options["cap"]))}

    def objection(self, hand: SichuanState, seat: int, win: Win) -> Objection | None:
        """过手胡: a win let go by bars any that is no bigger, until the seat has had a turn."""
        passed = hand.passed_wins[seat]
        if win.self_drawn or not passed or passed[1] != hand.moves_of(seat):
            return None
        fans = self._total(hand, win)
        return {"reason": "passed", "fans": fans} if fans <= passed[0] else None

    def note_pass(self, hand: SichuanState, seat: int, win: Win) -> SichuanState:
        passed = list(hand.passed_wins)
        passed[seat] = self._total(hand, win), hand.moves_of(seat)
        return changed(hand, passed_wins=tuple(passed))

    def pay_kong(self, hand: SichuanState, kind: KongKind, source: int | None) -> Step[SichuanState]:
        return payments.for_kong(hand, kind, source)

    def pay_wins(self, hand: SichuanState, wins: Sequence[Won]) -> Step[SichuanState]:
        return payments.for_wins(hand, wins)

    def settle_wall_end(self, hand: SichuanState) -> Step[SichuanState]:
        return payments.at_wall_end(hand)

    def carry(self, hand: SichuanState) -> Json:
        """The first winner deals next; or whoever made several first winners with one discard."""
        return {"dealer": hand.dealer if hand.next_dealer is None else hand.next_dealer}

    def _total(self, hand: SichuanState, win: Win) -> int:
        return scoring.total(scoring.score(win, hand.options))
