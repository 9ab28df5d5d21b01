"""The odds of a rival's hand given their bid, for the expert bot."""

from games.bots.betting.niuniu import normal
from games.rules.betting.niuniu.choices import BETS
from games.rules.betting.niuniu.kinds import KINDS

HANDS_BY_BID = (
    (3097, 310, 305, 301, 301, 322, 300, 269, 281, 187, 222, 0, 1, 2),
    (150, 186, 179, 197, 189, 200, 135, 149, 135, 192, 143, 0, 0, 0),
    (51, 27, 29, 27, 26, 27, 83, 49, 30, 58, 35, 0, 0, 0),
    (35, 47, 47, 47, 43, 47, 41, 103, 118, 61, 62, 0, 0, 1),
    (18, 89, 88, 88, 87, 87, 87, 88, 82, 162, 272, 3, 1, 1),
)
"""Of 10,000 hands, how many make each bid and end as each of the `KINDS`. A test counts them again."""

_WHIMS = 0.15
"""The share of bids that are taken to say nothing, as people also bid on a whim."""

SHARES = [sum(row) / sum(map(sum, HANDS_BY_BID)) for row in HANDS_BY_BID]
_ANY_HAND = [kind.ways / sum(each.ways for each in KINDS) for kind in KINDS]
CHANCES = [
    [(1 - _WHIMS) * count / sum(row) + _WHIMS * usual for count, usual in zip(row, _ANY_HAND, strict=True)]
    for row in HANDS_BY_BID
]
"""For each bid, the chance of each kind."""

_EDGES = [
    normal.edge([place for place, count in enumerate(row) for _ in range(count)]) for row in HANDS_BY_BID
]


def likely_bet(own_bid: int, bankers_bid: int) -> int:
    return BETS[normal.steps("bet", _EDGES[own_bid], bankers_bid)]
