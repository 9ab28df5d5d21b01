"""What each viewer may see, field by field."""

from games.rules.betting.niuniu.hands import Reading
from games.rules.betting.niuniu.payloads import Holding, PlayerView, View
from games.rules.betting.niuniu.state import Phase, Round


def view(state: Round, viewer: int | None) -> View:
    return {
        "phase": state.phase,
        "specials": state.specials,
        "waiting": list(state.waiting),
        "contenders": list(state.contenders),
        "banker": state.banker,
        "bid": None if state.banker is None else state.bid,
        "players": [
            _player(state, seat, own=seat == viewer) if seat in state.cards else None
            for seat in range(state.seats)
        ],
    }


def describe(reading: Reading) -> Holding:
    return {
        "kind": reading.kind.id,
        "multiplier": reading.kind.multiplier,
        "groups": [list(group) for group in reading.groups],
    }


def _player(state: Round, seat: int, *, own: bool) -> PlayerView:
    cards, visible = state.cards[seat], own or seat in state.shown
    return {
        "cards": [card if visible else None for card in cards],
        "hand": describe(state.reading(seat)) if visible and len(cards) == 5 else None,
        "bid": state.bids.get(seat) if own or state.phase is not Phase.BID else None,
        "bet": state.bets.get(seat),
        "shown": seat in state.shown,
    }
