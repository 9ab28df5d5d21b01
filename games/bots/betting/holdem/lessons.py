"""A first hand of Hold'em, explained one decision at a time."""

from games.bots.betting.holdem.spot import Spot
from games.bots.contract import Remark
from games.rules.contract import gettext_noop as _

_FIRST_WITH_A_PRICE = _(
    "Your two hole cards are yours alone. Two forced bets, the blinds, start the pot. "
    "Call to match the bet, raise to bet more, or fold to give the hand up."
)
_FIRST_FOR_FREE = _(
    "Your two hole cards are yours alone. You have paid the big blind, a forced bet, and nobody has raised. "
    "Check to stay in for free, or raise to bet more."
)
_STREETS = {
    3: _(
        "The flop: three cards that everybody shares. Your hand is the best five of these and your own. "
        "While nobody has bet, you may check, which passes the turn for nothing."
    ),
    4: _("The turn: a fourth shared card, and more betting. Any bet may be all your chips: going all in."),
    5: _("The river: the last shared card. After this round of betting, the best five cards take the pot."),
}
_RAISED = _("Somebody has bet more than you. Call the difference, raise, or fold and lose what you put in.")
_ALL_IN = _(
    "Calling would put you all in. Nobody can then make you fold, "
    "and you can win from each player only as much as you put in."
)
_AGAINST_ALL_IN = _(
    "Whoever is left is all in, with no more chips. If you call, a showdown follows with no more bets."
)


def for_spot(spot: Spot) -> Remark:
    own = [play for play in spot.plays if play.seat == spot.seat]
    if spot.price == spot.stack:
        return Remark(_ALL_IN)
    if not own:
        return Remark(_FIRST_WITH_A_PRICE if spot.price else _FIRST_FOR_FREE)
    if spot.call_is_final:
        return Remark(_AGAINST_ALL_IN)
    return Remark(_STREETS[len(spot.shared)] if own[-1].board_size < len(spot.shared) else _RAISED)
