"""Dividing the chips in the middle into pots, and a pot among its winners."""

from typing import NamedTuple

from games.rules.betting.holdem.state import HoldemState


class Pot(NamedTuple):
    amount: int
    seats: list[int]
    """Who can win it, from the button's left."""


def pots(hand: HoldemState) -> list[Pot]:
    """The main pot first. Bets on this street are not in them yet."""
    claims = {seat: _claim(hand, seat) for seat in hand.live}
    levels = sorted(set(claims.values()))
    # What folded players bet beyond every claim goes to the last pot.
    tops = [*levels[:-1], sum(player.ante + player.staked for player in hand.players.values())]
    return [
        Pot(top - below, [seat for seat, claim in claims.items() if claim >= level])
        for level, top, below in zip(levels, tops, [0, *tops], strict=False)
        if top > below
    ]


def shares(hand: HoldemState, pot: Pot) -> dict[int, int]:
    """Odd chips go one each to the winners from the button's left."""
    strengths = {seat: hand.best(seat).strength for seat in pot.seats}
    winners = [seat for seat, strength in strengths.items() if strength == max(strengths.values())]
    each, odd = divmod(pot.amount, len(winners))
    return {seat: each + (place < odd) for place, seat in enumerate(winners)}


def _claim(hand: HoldemState, seat: int) -> int:
    """The most that a player can win: from each other player, as much as they have put in themselves."""
    own, everybody = hand.players[seat], hand.players.values()
    if own.paid == own.ante and not own.stack:
        return sum(min(player.ante, own.ante) for player in everybody)
    # Antes are dead money: whoever covered their own plays for them all.
    return sum(player.ante + min(player.staked, own.staked) for player in everybody)
