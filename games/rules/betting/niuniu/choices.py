"""What a seat may do. The buttons, the bots and the server all go by this."""

from games.rules.betting.niuniu.kinds import BULLS
from games.rules.betting.niuniu.state import Phase, Round
from games.rules.contract import Json

BIDS = range(1, 5)
BETS = range(1, 6)
COVERED = BULLS[-1]
"""The hand that a bet must be good for. The special hands above it are too rare to hold beans back for."""


def legal_actions(state: Round, seat: int) -> list[Json]:
    """The first is the default, and risks the least."""
    if seat not in state.waiting:
        return []
    match state.phase:
        case Phase.BID:
            return [{"type": "bid", "times": times} for times in (0, *BIDS)]
        case Phase.BET:
            return [{"type": "bet", "times": times} for times in BETS if _can_bet(state, seat, times)]
    return [{"type": "show", "cards": list(state.cards[seat])}]


def _can_bet(state: Round, seat: int, times: int) -> bool:
    if times == BETS[0] or state.cover is None:
        return True
    assert state.banker is not None
    # Bets are made at once, so each has an equal share of the banker's cover and none crowds out another.
    share = state.cover[state.banker] // (len(state.cards) - 1)
    return state.bid * times * COVERED.multiplier <= min(state.cover[seat], share)
