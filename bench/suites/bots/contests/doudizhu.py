"""Dou Dizhu: the expert against RLCard's rule agent, and each level against the one below."""

from bench.suites.bots import rlcard_doudizhu
from bench.suites.bots.contest import Contest, at_random, between_levels, hinted
from games.arena.hands import Hand
from games.arena.scores import Side, wins
from games.bots.climbing.doudizhu import BOTS
from games.bots.climbing.doudizhu.policy import policy
from games.rules.climbing.doudizhu.state import Phase
from games.rules.contract import Outcome


def seat_the_landlord(hand: Hand) -> None:
    """Seat 0 calls whatever it holds, and nobody robs or doubles."""
    while (asked := hand.next_prompt()) and hand.state.phase is not Phase.PLAY:
        seat = asked[0]
        hand.act(seat, {"type": "call" if seat == 0 and hand.state.phase is Phase.BID else "pass"})


def base_points(outcome: Outcome, side: Side) -> float:
    """Points before any multiplier. Where stakes double many times over, a few hands would decide a mean."""
    [seat] = side
    stake = len(outcome.points) - 1 if seat == outcome.hub else 1
    return stake if outcome.points[seat] > 0 else -stake


_RANDOM = at_random(hinted)

CONTESTS = [
    Contest(
        "doudizhu_vs_rlcard",
        "doudizhu",
        BOTS.expert,
        policy(lambda *_: False, rlcard_doudizhu.move),
        deals=2000,
        quick_deals=200,
        score=wins,
        target=0.75,
        sides=[(0,), (1, 2)],
        opening=seat_the_landlord,
    ),
    *between_levels("doudizhu", _RANDOM, (30, 600, 350)),
    *between_levels("doudizhu-wild", _RANDOM, (20, 80, 300), score=base_points),
    *between_levels("doudizhu-noshuffle", _RANDOM, (20, 80, 800), score=base_points),
    *between_levels("doudizhu2", _RANDOM, (20, 80, 250), score=base_points),
]
