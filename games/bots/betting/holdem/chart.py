"""The 169 starting hands, from the best to the worst for play with deep stacks."""

from itertools import combinations, product

from games.bots.betting.holdem.masks import HOLDINGS, mask
from games.rules.cards import SUITS

_CHART = """
AA KK QQ JJ AKs AKo TT AQs 99 AJs AQo KQs 88 ATs KJs AJo 77 KTs QJs KQo A9s QTs JTs 66 A5s ATo A8s A4s A7s
K9s T9s 55 KJo A3s A6s Q9s J9s A2s 44 QJo 98s KTo K8s 33 T8s A9o 87s K7s 22 QTo JTo Q8s J8s K6s 76s 97s K5s
A8o 65s K4s A5o Q7s T7s 86s A7o K9o 54s K3s Q6s J7s T9o A4o K2s Q5s Q9o J9o 75s A6o 96s A3o Q4s 64s T6s K8o
A2o Q3s J6s 98o 85s J5s Q2s T8o 53s K7o J4s Q8o J8o 87o 74s J3s K6o 95s 43s T5s J2s K5o 97o T4s 63s Q7o 76o
84s K4o T3s T7o J7o Q6o T2s 52s K3o 86o 65o 94s Q5o 73s K2o 93s 42s Q4o 92s 96o 54o 62s J6o T6o 75o 32s Q3o
83s J5o 82s Q2o 85o 64o 72s J4o J3o 95o 53o T5o J2o 74o T4o 43o T3o 84o T2o 63o 94o 93o 52o 73o 92o 42o 83o
62o 82o 32o 72o
"""


def _holdings(name: str) -> list[int]:
    """A name ends in `s` for one suit, `o` for two, and neither for a pair."""
    high, low, kind = name[0], name[1], name[2:]
    suits = product(SUITS, SUITS) if kind else combinations(SUITS, 2)
    return [mask((high + one, low + other)) for one, other in suits if (one == other) == (kind == "s")]


def _places() -> dict[int, float]:
    places: dict[int, float] = {}
    for alike in map(_holdings, _CHART.split()):
        places |= dict.fromkeys(alike, (len(places) + len(alike)) / len(HOLDINGS))
    return places


PLACES = _places()
"""For each holding, best first, the share of all holdings that are at least as good."""
