"""The expert takes the stake with the best expected result, given the table's size and the banker's bid."""

from math import comb
from statistics import fmean

from games.bots.betting.niuniu.bidders import CHANCES, SHARES, likely_bet
from games.bots.betting.niuniu.prospects import bankers_bid, own_cards, own_fifths, worths
from games.rules.betting.niuniu.choices import BETS
from games.rules.betting.niuniu.hands import RANKS, SUITS
from games.rules.betting.niuniu.kinds import KINDS
from games.rules.betting.niuniu.payloads import Choices, View
from games.rules.cards import Card
from games.rules.contract import Json

_WORTHS = [worths(chances) for chances in CHANCES]
_RISING = [rank + suit for rank in RANKS for suit in SUITS]
_TIES_WON = {card: comb(max(lower - 4, 0), 5) / comb(47, 5) for lower, card in enumerate(_RISING)}
"""By a hand's highest card, which parts equal kinds: the chance that five other cards are all below it."""


def choose(view: View, seat: int, choices: Choices) -> Json:
    actions = choices["actions"]
    if len(actions) == 1:
        return actions[0]
    results = expected_results(view, seat)
    return max(actions, key=lambda action: results[action["times"]])


def expected_results(view: View, seat: int) -> dict[int, float]:
    """In points, for each bid or each bet."""
    duels = _duels(own_cards(view, seat), own_fifths(view, seat))
    if view["bid"] is not None:
        duel = duels[bankers_bid(view)]
        return {bet: view["bid"] * bet * duel for bet in BETS}
    rivals = sum(player is not None for player in view["players"]) - 1
    return {bid: _after_bidding(bid, rivals, duels) for bid in range(len(SHARES))}


def _duels(four: list[Card], places: dict[Card, int]) -> list[float]:
    """What one unit of stake wins from a rival who made each bid."""
    top = max(_TIES_WON[card] for card in four)
    ties = [
        (place, KINDS[place].multiplier * (2 * max(top, _TIES_WON[card]) - 1))
        for card, place in places.items()
    ]
    return [
        fmean([worth[place] + chances[place] * tie for place, tie in ties])
        for worth, chances in zip(_WORTHS, CHANCES, strict=True)
    ]


def _after_bidding(bid: int, rivals: int, duels: list[float]) -> float:
    betting = [max(top, 1) * max(BETS[0] * duel, BETS[-1] * duel) for top, duel in enumerate(duels)]
    banking = [max(bid, 1) * likely_bet(theirs, bid) * duel for theirs, duel in enumerate(duels)]
    lower = sum(SHARES[:bid])
    from_lower = sum(SHARES[theirs] * banking[theirs] for theirs in range(bid)) / lower if bid else 0

    result = 0.0
    for top in range(bid + 1, len(SHARES)):
        result += (sum(SHARES[: top + 1]) ** rivals - sum(SHARES[:top]) ** rivals) * betting[top]
    for equal in range(rivals + 1):
        chance = comb(rivals, equal) * SHARES[bid] ** equal * lower ** (rivals - equal)
        as_banker = equal * banking[bid] + (rivals - equal) * from_lower
        # Equal bids draw lots for the bank.
        result += chance * (as_banker + equal * betting[bid]) / (equal + 1)
    return result
