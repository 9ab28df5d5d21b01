"""A casual player, who stakes more once three of its cards make a bull, and does not count the fifth."""

from itertools import combinations

from games.bots.betting.niuniu.prospects import own_cards
from games.rules.betting.niuniu.hands import RANKS
from games.rules.betting.niuniu.payloads import Choices, View
from games.rules.contract import Json


def choose(view: View, seat: int, choices: Choices) -> Json:
    values = [min(RANKS.index(card[0]) + 1, 10) for card in own_cards(view, seat)]
    has_bull = any(sum(three) % 10 == 0 for three in combinations(values, 3))
    # The likeliest fifth card counts ten, and leaves the total's last digit as the bull.
    looks_high = sum(values) % 10 in (7, 8, 9, 0)
    steps = 2 + looks_high if has_bull else int(values.count(10) == 2)
    actions = choices["actions"]
    return actions[min(steps, len(actions) - 1)]
