"""The rules, as the state machine that a table drives: pure, with no clock and no chance of their own."""

from dataclasses import dataclass, replace
from itertools import permutations

from games.rules.cards import RANKS, Card
from games.rules.chance import Chance
from games.rules.contract import Game, Illegal, Json, Move, Outcome, Payment, Prompt, Setup, Step, Turn
from games.rules.contract import gettext_noop as _
from games.rules.sample.auction.payloads import Choices, Details, Shown, View, tell

DECK = tuple(f"{rank}s" for rank in RANKS[-10:])
"""From low to high."""
BIDS = (1, 2, 3)
SECONDS = 10


@dataclass(frozen=True)
class State:
    """Never changed and never stored: a table rebuilds it from the seed and the moves."""

    seats: int
    cards: dict[int, Card]
    stock: tuple[Card, ...]
    bids: dict[int, int]


def bidding(bid: int) -> Json:
    return {"type": "bid", "bid": bid}


def winnings(card: Card, bid: int, other_card: Card, other_bid: int) -> int:
    """Between two players, the higher card wins the lower bid."""
    stake = min(bid, other_bid)
    return stake if DECK.index(card) > DECK.index(other_card) else -stake


class AuctionGame(Game[State]):
    id = "auction"
    version = 1
    min_seats, max_seats = 2, 4
    open_seating = True

    def deal(self, setup: Setup, chance: Chance) -> Step[State]:
        deck = tuple(chance.stream("deck").shuffled(DECK))
        cards = dict(zip(setup.players, deck, strict=False))
        event = tell({"type": "deal"}, {seat: {"card": card} for seat, card in cards.items()})
        return Step(State(setup.seats, cards, deck[len(cards) :], {}), (event,))

    def turn(self, state: State) -> Turn:
        choices: Choices = {"actions": [bidding(bid) for bid in BIDS]}
        prompt = Prompt(default=bidding(BIDS[0]), choices=choices)
        prompts = {seat: prompt for seat in state.cards if seat not in state.bids}
        return Turn(clock=0, seconds=SECONDS, on_clock=tuple(state.cards), prompts=prompts)

    def act(self, state: State, move: Move) -> Step[State]:
        # An action is whatever a client sent, so it is checked against what the prompt offered.
        prompt = self.turn(state).prompts.get(move.seat)
        if not prompt or move.action not in prompt.choices["actions"]:
            raise Illegal("illegal_action", _("Bid 1, 2 or 3."))
        bid = int(move.action["bid"])  # A client's 1.0 is equal to 1, and points are integers.
        event = tell(private={move.seat: {"type": "bid", "bid": bid}})
        return Step(replace(state, bids=state.bids | {move.seat: bid}), (event,))

    def view(self, state: State, seat: int | None) -> View:
        if seat is None:
            return {"players": list(state.cards), "card": None, "bid": None}
        return {"players": list(state.cards), "card": state.cards.get(seat), "bid": state.bids.get(seat)}

    def outcome(self, state: State) -> Outcome | None:
        if len(state.bids) < len(state.cards):
            return None
        shown: dict[int, Shown] = {
            seat: {"card": card, "bid": state.bids[seat], "amounts": []} for seat, card in state.cards.items()
        }
        points, payments = [0] * state.seats, []
        for seat, other in permutations(state.cards, 2):
            amount = winnings(state.cards[seat], state.bids[seat], state.cards[other], state.bids[other])
            points[seat] += amount
            shown[seat]["amounts"].append(amount)
            if amount > 0:
                payments.append(Payment(payer=other, payee=seat, points=amount))
        details: Details = {"players": [shown.get(seat) for seat in range(state.seats)]}
        return Outcome(tuple(points), details, payments=tuple(payments))
