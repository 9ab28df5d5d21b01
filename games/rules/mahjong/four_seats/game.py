"""The base `Game` class of the four-seat mahjongs."""

from collections.abc import Mapping, Sequence

from games.rules import contract
from games.rules.chance import Chance
from games.rules.contract import Aid, Event, Game, Illegal, Json, Move, Outcome, Payload, Prompt, Step, Turn
from games.rules.mahjong.common.choices import PASS, WIN
from games.rules.mahjong.common.fans import itemised
from games.rules.mahjong.common.game import TURN_SECONDS, dealt_tiles, hiding_pause, refusal, varied_pause_ms
from games.rules.mahjong.common.payloads import Choices
from games.rules.mahjong.common.state import Phase, Player
from games.rules.mahjong.common.tiles import Tile, in_order
from games.rules.mahjong.common.views import view_without
from games.rules.mahjong.common.wall import Wall
from games.rules.mahjong.common.wins import manner
from games.rules.mahjong.four_seats import play, views
from games.rules.mahjong.four_seats.choices import open_claims, own_turn
from games.rules.mahjong.four_seats.payloads import FourSeatDetails, FourSeatView, ScoredWin, tell
from games.rules.mahjong.four_seats.rules import Rules
from games.rules.mahjong.four_seats.state import SEATS, WINDOWS, F, FourSeatState, Payment
from games.rules.values import changed

CLAIM_SECONDS = 8
DEAL_PAUSE_MS = 2000
_HELD = 13


class FourSeatMahjong(Rules[F], Game[F]):
    """A game adds its deal, and whatever comes between that and the dealer's first turn."""

    min_seats = max_seats = SEATS
    aids = (Aid.COUNTER, Aid.HINTS)

    def asked(self, hand: F) -> Mapping[int, list[Json]]:
        """Each prompted seat's legal actions."""
        if hand.phase is Phase.PLAY:
            return {hand.active: own_turn(self, hand)}
        return open_claims(self, hand) if hand.phase in WINDOWS else {}

    def refuse(self, hand: F, move: Move) -> Illegal:
        return refusal(move.action)

    def turn(self, state: F) -> Turn:
        asked = self.asked(state)
        if state.phase is Phase.PLAY:
            actions = asked[state.active]
            drawn = {"type": "discard", "tile": state.player.drawn}
            default = next(action for action in (WIN, drawn, actions[-1]) if action in actions)
            prompt = asking(default, actions)
            return Turn(state.clock, TURN_SECONDS, (state.active,), {state.active: prompt})
        prompts = {
            seat: asking(WIN if WIN in actions else PASS, actions, secret=True)
            for seat, actions in asked.items()
        }
        on_clock = tuple(state.rivals(state.active))
        turn = Turn(state.clock, CLAIM_SECONDS, on_clock, prompts)
        if prompts:
            return turn
        # A claim is about to be shown, and so has nothing to hide.
        is_claimed = any(answer not in (None, PASS) for answer in state.answers)
        return changed(turn, pause_ms=varied_pause_ms(state)) if is_claimed else hiding_pause(state, turn)

    def act(self, state: F, move: Move) -> Step[F]:
        if move.action not in self.asked(state).get(move.seat, ()):
            raise self.refuse(state, move)
        if state.phase is Phase.PLAY:
            return play.take_turn(self, state, move.action)
        return play.answer(state, move.seat, move.action)

    def rematch(self, carry: Json, view: Payload) -> Json:
        return {"dealer": (view["dealer"] + 1) % SEATS}

    def resume(self, state: F) -> Step[F]:
        return play.close_window(self, state)

    def flee(self, state: F, seat: int) -> Step[F]:
        """Whoever has won, or called a win, has nothing left to run from."""
        is_done = not state.plays(seat) or state.answers[seat] == WIN
        return Step(state if is_done else state.with_player(seat, fled=True))

    def excused(self, state: F) -> Mapping[int, int]:
        """A winner pays nothing more, but the kongs that they have paid for stand if their win is cut."""
        return {
            won.seat: sum(each.points for each in state.payments if each.payer == won.seat)
            for won in state.wins
        }

    def view(self, state: F, seat: int | None) -> FourSeatView:
        return views.view(self, state, seat)

    def view_without(self, view: Payload, aid: Aid) -> Payload:
        return view_without(view, aid)

    def outcome(self, state: F) -> Outcome | None:
        if state.phase is not Phase.OVER:
            return None
        fled = [seat for seat, player in enumerate(state.players) if player.fled]
        stayed = [seat for seat in range(SEATS) if seat not in fled]
        hand = play.pay(
            state, [Payment("fled", each, seat, self.forfeit) for each in fled for seat in stayed]
        ).state
        winners = tuple(won.seat for won in hand.wins)
        payments = tuple(contract.Payment(each.payer, each.payee, each.points) for each in hand.payments)
        details, carry = self.details(hand), self.carry(hand)
        return Outcome(tuple(hand.points), details, carry=carry, excused=winners, payments=payments)

    def details(self, hand: F) -> FourSeatDetails:
        wins: list[ScoredWin] = []
        for seat, win, source in hand.wins:
            fans = itemised(self.score(hand, seat, win), self.fans)
            total = sum(fan["value"] * fan["times"] for fan in fans)
            wins.append({"seat": seat, "by": manner(win), "source": source, "fans": fans, "total": total})
        return {
            "wins": wins,
            "payments": [
                {"reason": reason, "payer": payer, "payee": payee, "points": points}
                for reason, payer, payee, points in hand.payments
            ],
        }


def asking(default: Json, actions: list[Json], *, secret: bool = False) -> Prompt:
    choices: Choices = {"actions": actions}
    return Prompt(default, choices, secret)


def deal_event(hand: FourSeatState) -> Event:
    return tell({"type": "deal", "dealer": hand.dealer}, dealt_tiles(hand))


def deal_tiles(tiles: Sequence[Tile], dealer: int, chance: Chance) -> tuple[tuple[Player, ...], Wall]:
    """Thirteen tiles to each seat from the dealer on, and one more to the dealer."""
    ring = chance.stream("wall").shuffled(tiles)
    dealt = SEATS * _HELD + 1

    def player(seat: int) -> Player:
        first, drawn = (seat - dealer) % SEATS * _HELD, ring[dealt - 1 : dealt] if seat == dealer else []
        return Player(in_order(ring[first : first + _HELD] + drawn), drawn=next(iter(drawn), None))

    return tuple(map(player, range(SEATS))), Wall(tuple(ring[dealt:]), tuple(range(dealt, len(ring))))
