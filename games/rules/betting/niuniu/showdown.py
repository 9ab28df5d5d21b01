"""Who pays whom. Every seat plays the hub: the banker or, where there is none, the best hand."""

from games.rules.betting.niuniu.payloads import Details, Duel
from games.rules.betting.niuniu.state import Round
from games.rules.contract import Outcome


def outcome(state: Round) -> Outcome:
    hub = state.banker
    if hub is None:
        hub = max(state.cards, key=lambda seat: state.reading(seat).strength)
    duels = [_duel(state, seat, hub) for seat in state.cards if seat != hub]
    points = [0] * state.seats
    for duel in duels:
        points[duel["seat"]] = duel["points"]
        points[hub] -= duel["points"]
    details: Details = {"hub": hub, "bid": state.bid, "duels": duels}
    return Outcome(tuple(points), details, hub=hub)


def _duel(state: Round, seat: int, hub: int) -> Duel:
    own, theirs = state.reading(seat), state.reading(hub)
    won = own.strength > theirs.strength
    kind = own.kind if won else theirs.kind
    bet = state.bets.get(seat, 1)
    amount = state.bid * bet * kind.multiplier
    return {
        "seat": seat,
        "bet": bet,
        "kind": kind.id,
        "multiplier": kind.multiplier,
        "points": amount if won else -amount,
    }
