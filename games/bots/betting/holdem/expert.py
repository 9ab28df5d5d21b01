"""The expert raises for value, bluffs some of the time, and otherwise calls at the right price."""

from games.bots.betting.holdem.judgement import Judgement
from games.bots.betting.holdem.postflop import AfterTheFlop
from games.bots.betting.holdem.preflop import BeforeTheFlop
from games.bots.betting.holdem.spot import Spot
from games.rules.betting.holdem.payloads import Choices, View
from games.rules.contract import Json


def judge(spot: Spot) -> Judgement:
    return AfterTheFlop(spot) if spot.shared else BeforeTheFlop(spot)


def choose(view: View, seat: int, choices: Choices) -> Json:
    spot = Spot(view, seat, choices)
    judgement = judge(spot)
    if spot.allowed:
        total = spot.total_for(judgement.size())
        if judgement.raising(total) > 0 or spot.dice().random() < judgement.bluffing():
            return {"type": "raise", "to": total}
    return spot.stay_if(not spot.price or judgement.staying() > 0)
