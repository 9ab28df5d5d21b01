"""How a bot chooses the card to pay as tribute, or to return."""

from games.bots.climbing.common.planning import Plan
from games.bots.climbing.guandan.plans import plan
from games.bots.contract import Policy
from games.rules.climbing.common.plays import remove
from games.rules.climbing.guandan.payloads import Choices, View
from games.rules.contract import Json


def plan_after(view: View, seat: int, action: Json) -> Plan:
    return plan(
        remove(view["players"][seat]["cards"] or (), action["cards"]), view["level"], is_thorough=True
    )


def sparing(play: Policy, *, is_thorough: bool) -> Policy:
    """The expert gives what its plan misses least; others, a card of the rank that they have fewest of."""

    def decide(view: View, seat: int, choices: Choices) -> Json:
        if view["phase"] == "play":
            return play(view, seat, choices)
        actions = choices["actions"]
        if is_thorough:
            return max(actions, key=lambda action: plan_after(view, seat, action).worth)
        ranks = [card[0] for card in view["players"][seat]["cards"] or ()]
        return min(actions, key=lambda action: ranks.count(action["cards"][0][0]))

    return decide
