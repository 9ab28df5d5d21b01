"""Hold'em, 100 big blinds deep: heads-up, and one expert among five normal bots."""

import random
from functools import partial

from bench.suites.bots.contest import Contest, between_levels
from games.arena.scores import Side, points
from games.bots.betting.holdem import BOTS
from games.bots.betting.holdem.chart import PLACES
from games.bots.betting.holdem.masks import outs
from games.bots.betting.holdem.spot import Spot
from games.rules.betting.common.ranking import best_of
from games.rules.betting.holdem.payloads import Choices, View
from games.rules.betting.holdem.state import BOARD
from games.rules.contract import Json, Outcome

_BIG_BLIND = 10


def big_blinds(outcome: Outcome, side: Side) -> float:
    return points(outcome, side) / _BIG_BLIND


def always_call(view: View, seat: int, choices: Choices) -> Json:
    return {"type": "call" if choices["call"] else "check"}


def always_raise(view: View, seat: int, choices: Choices) -> Json:
    """By the size of the pot."""
    return Spot(view, seat, choices).raise_by(1)


def tight_passive(view: View, seat: int, choices: Choices) -> Json:
    """Never bets. Calls with the best 30% of starting hands, then with a pair of its own or a good draw."""
    spot = Spot(view, seat, choices)
    if not spot.shared:
        return spot.stay_if(PLACES[spot.hole] <= 0.3)
    is_made = best_of(spot.cards + spot.shared).category > best_of(spot.shared).category
    return spot.stay_if(is_made or (len(spot.shared) < BOARD and outs(spot.hole, spot.board) >= 8))


def random_play(view: View, seat: int, choices: Choices) -> Json:
    """Folds, calls or raises with equal chances, and raises to any legal total."""
    dice, (fold, stay, *raises) = random.Random(repr((view, seat))), choices["actions"]
    if not raises:
        return dict(dice.choice([fold, stay]))
    return dict(
        dice.choice([fold, stay, {"type": "raise", "to": dice.randint(raises[0]["to"], raises[-1]["to"])}])
    )


_expert = partial(Contest, game="holdem", challenger=BOTS.expert, score=big_blinds, seats=2)

CONTESTS = [
    _expert("holdem_vs_always_call", opponent=always_call, deals=250, quick_deals=30),
    _expert("holdem_vs_always_raise", opponent=always_raise, deals=1500, quick_deals=30),
    _expert("holdem_vs_tight_passive", opponent=tight_passive, deals=2500, quick_deals=60),
    *between_levels("holdem", random_play, (400, 1600, 6000), score=big_blinds, seats=2),
    _expert("holdem_six_seats_expert_vs_normal", opponent=BOTS.normal, deals=4000, seats=6),
]
