"""A tiny game with what mahjong lacks: simultaneous secret bids, empty seats and several winners.

It is the worked example of docs/developing/adding-a-game.md, which a test keeps in step with this file.
"""

from dataclasses import dataclass, replace

from games.bots.contract import Bots
from games.registry import Entry
from games.rules.chance import Chance
from games.rules.contract import Event, Game, Illegal, Json, Move, Outcome, Payment, Prompt, Setup, Step, Turn
from games.rules.listing import Listing, Tier

BIDS = [{"bid": bid} for bid in (1, 2, 3)]


@dataclass(frozen=True)
class Round:
    seats: int
    number: int
    cards: dict[int, int]
    bids: dict[int, int]


class Auction(Game[Round]):
    id = "auction"
    version = 1
    min_seats, max_seats = 2, 4
    open_seating = True

    def deal(self, setup: Setup, chance: Chance) -> Step[Round]:
        cards = dict(zip(setup.players, chance.stream("deck").shuffled(range(10)), strict=False))
        number = setup.carry["round"] + 1 if setup.carry else 1
        event = Event({"type": "deal"}, {seat: {"card": card} for seat, card in cards.items()})
        return Step(Round(setup.seats, number, cards, {}), (event,))

    def turn(self, state: Round) -> Turn:
        prompt = Prompt(default=BIDS[0], choices={"actions": BIDS})
        prompts = {seat: prompt for seat in state.cards if seat not in state.bids}
        return Turn(clock=0, seconds=10, on_clock=tuple(state.cards), prompts=prompts)

    def act(self, state: Round, move: Move) -> Step[Round]:
        if move.action not in BIDS or move.seat not in self.turn(state).prompts:
            raise Illegal("illegal_action", "Bid 1, 2 or 3.")
        bid = int(move.action["bid"])  # A client's 1.0 is equal to 1, and points are integers.
        event = Event(private={move.seat: {"type": "bid", "bid": bid}})
        return Step(replace(state, bids=state.bids | {move.seat: bid}), (event,))

    def view(self, state: Round, seat: int | None) -> Json:
        if seat is None:
            return {"round": state.number, "card": None, "bid": None}
        return {"round": state.number, "card": state.cards.get(seat), "bid": state.bids.get(seat)}

    def outcome(self, state: Round) -> Outcome | None:
        if len(state.bids) < len(state.cards):
            return None
        points, payments = [0] * state.seats, []
        for payer, card in state.cards.items():
            for payee in (seat for seat in state.cards if state.cards[seat] > card):
                points[payer] -= state.bids[payer]
                points[payee] += state.bids[payer]
                payments.append(Payment(payer, payee, state.bids[payer]))
        return Outcome(tuple(points), {}, carry={"round": state.number}, payments=tuple(payments))


def choose(view: Json, seat: int, choices: Json) -> Json:
    return BIDS[view["card"] // 4]


LISTING = Listing(
    game=Auction(),
    folder="betting/auction",
    name="Auction",
    summary="One card each, and a sealed bid.",
    cover=(),
    fleeing_cost="Autoplay bids for you, and you pay the result.",
    tiers=(Tier("only", "Only", base=10, entry=10, cap=100),),
)
ENTRY = Entry(LISTING, Bots(easy=choose, normal=choose, expert=choose))
