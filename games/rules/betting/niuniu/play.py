"""Moving a hand on: dealing, the answers of each phase, and what follows each pause."""

from typing import Literal

from games.rules.betting.niuniu.payloads import tell
from games.rules.betting.niuniu.state import Phase, Round
from games.rules.betting.niuniu.views import describe
from games.rules.contract import Json, Step
from games.rules.values import changed


def deal_each(state: Round, count: int, event: Literal["deal", "fifth"]) -> Step[Round]:
    """Give each seat, in order, its next cards from the top of the stock."""
    packets = {seat: state.stock[place * count :][:count] for place, seat in enumerate(state.cards)}
    cards = {seat: state.cards[seat] + packet for seat, packet in packets.items()}
    told = tell({"type": event}, {seat: {"cards": list(packet)} for seat, packet in packets.items()})
    return Step(changed(state, cards=cards, stock=state.stock[count * len(cards) :]), (told,))


def perform(state: Round, seat: int, action: Json) -> Step[Round]:
    match action["type"]:
        case "bid":
            return _bid(state, seat, action["times"])
        case "bet":
            return _bet(state, seat, action["times"])
    return _show(state, seat)


def go_on(state: Round) -> Step[Round]:
    match state.phase:
        case Phase.DRAW:
            return _draw_banker(state)
        case Phase.FIFTH:
            return deal_each(changed(state, phase=Phase.SHOW), 1, "fifth")
    return Step(changed(state, phase=Phase.OVER), (tell({"type": "settle"}),))


def _bid(state: Round, seat: int, times: int) -> Step[Round]:
    state = changed(state, bids={**state.bids, seat: times})
    # Bids stay sealed until all are in, so that nobody gains by running down the clock.
    sealed = tell({"type": "bid", "seat": seat}, {seat: {"times": times}})
    if state.waiting:
        return Step(state, (sealed,))
    bids = [state.bids.get(each) for each in range(state.seats)]
    opened = tell({"type": "bids", "bids": bids, "contenders": list(state.contenders)})
    return Step(changed(state, phase=Phase.DRAW), (sealed, opened))


def _draw_banker(state: Round) -> Step[Round]:
    banker = state.contenders[state.chance.stream("banker").below(len(state.contenders))]
    state = changed(state, phase=Phase.BET, banker=banker)
    return Step(state, (tell({"type": "banker", "seat": banker, "times": state.bid}),))


def _bet(state: Round, seat: int, times: int) -> Step[Round]:
    state = changed(state, bets={**state.bets, seat: times})
    event = tell({"type": "bet", "seat": seat, "times": times})
    return Step(state if state.waiting else changed(state, phase=Phase.FIFTH), (event,))


def _show(state: Round, seat: int) -> Step[Round]:
    state = changed(state, shown=state.shown | {seat})
    event = tell({"type": "show", "seat": seat, "hand": describe(state.reading(seat))})
    return Step(state if state.waiting else changed(state, phase=Phase.COMPARE), (event,))
