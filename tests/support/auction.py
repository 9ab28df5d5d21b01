"""A tiny game with what mahjong lacks: simultaneous secret bids, empty seats and several winners."""

from dataclasses import dataclass, replace

from games.registry import Entry
from games.rules.contract import Event, Game, Illegal, Outcome, Prompt, Step, Turn
from games.rules.listing import Listing, Tier

BIDS = [{"bid": bid} for bid in (1, 2, 3)]


@dataclass(frozen=True)
class Round:
    seats: int
    number: int
    cards: dict
    bids: dict


class Auction(Game):
    """Each seat gets a card and bids. Every seat then pays its bid to each seat with a higher card."""

    id = "auction"
    version = 1
    min_seats, max_seats = 2, 4
    open_seating = True

    def deal(self, setup, chance):
        cards = dict(zip(setup.players, chance.stream("deck").shuffled(range(10)), strict=False))
        number = setup.carry["round"] + 1 if setup.carry else 1
        event = Event({"type": "deal"}, {seat: {"card": card} for seat, card in cards.items()})
        return Step(Round(setup.seats, number, cards, {}), (event,))

    def turn(self, state):
        waiting = [seat for seat in state.cards if seat not in state.bids]
        return Turn(0, 10, tuple(state.cards), {seat: Prompt(BIDS[0], {"actions": BIDS}) for seat in waiting})

    def act(self, state, move):
        if move.action not in BIDS or move.seat not in self.turn(state).prompts:
            raise Illegal("illegal_action", "Bid 1, 2 or 3.")
        event = Event(private={move.seat: {"type": "bid", **move.action}})
        return Step(replace(state, bids=state.bids | {move.seat: move.action["bid"]}), (event,))

    def view(self, state, seat):
        return {"round": state.number, "card": state.cards.get(seat), "bid": state.bids.get(seat)}

    def outcome(self, state):
        if len(state.bids) < len(state.cards):
            return None
        points = [0] * state.seats
        for payer, card in state.cards.items():
            for payee in (seat for seat in state.cards if state.cards[seat] > card):
                points[payer] -= state.bids[payer]
                points[payee] += state.bids[payer]
        return Outcome(tuple(points), {}, carry={"round": state.number})


ENTRY = Entry(
    Listing(Auction(), "Auction", "", (), "", (Tier("only", "Only", base=10, entry=10, cap=100),)),
    bot=lambda view, seat, choices: BIDS[view["card"] // 4],
)
