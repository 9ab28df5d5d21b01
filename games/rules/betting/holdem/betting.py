"""One betting round: who is next, what they may do, and doing it."""

from typing import NamedTuple

from games.rules.betting.holdem.state import HoldemState
from games.rules.contract import Illegal, Json, gettext_noop
from games.rules.refusals import not_a_move
from games.rules.values import changed


class Raises(NamedTuple):
    """The totals that a bet may be raised to on this street."""

    least: int
    most: int


def owed(hand: HoldemState, seat: int) -> int:
    """What a call would cost."""
    player, rivals = hand.players[seat], _rivals(hand, seat)
    # A big blind that is short must still be called in full, unless nobody is left to contest the rest.
    contested = any(hand.players[rival].can_bet for rival in rivals)
    level = hand.to_match if contested else max((hand.players[rival].bet for rival in rivals), default=0)
    return min(max(level - player.bet, 0), player.stack)


def raises(hand: HoldemState, seat: int) -> Raises | None:
    player = hand.players[seat]
    most = player.bet + player.stack
    # A short all-in does not reopen the betting, unless several add up to a full raise.
    reopened = player.acted_at is None or hand.to_match - player.acted_at >= hand.last_raise
    rivals = [hand.players[rival] for rival in _rivals(hand, seat)]
    answerable = any(rival.bet + rival.stack > hand.to_match for rival in rivals)
    if most <= hand.to_match or not reopened or not answerable:
        return None
    return Raises(min(hand.to_match + hand.last_raise, most), most)


def next_to_act(hand: HoldemState, after: int) -> int | None:
    can_bet = [seat for seat in hand.clockwise_from(after) if hand.players[seat].can_bet]
    for seat in can_bet:
        if owed(hand, seat) or (hand.players[seat].acted_at is None and len(can_bet) > 1):
            return seat
    return None


def perform(hand: HoldemState, seat: int, action: Json) -> HoldemState:
    price = owed(hand, seat)
    if action == {"type": "fold"}:
        return hand.with_player(seat, folded=True).logging("fold", seat)
    if action == {"type": "check"}:
        if price:
            raise Illegal("illegal_action", gettext_noop("There is a bet, so you cannot check."))
        hand = hand.logging("check", seat)
    elif action == {"type": "call"}:
        if not price:
            raise Illegal("illegal_action", gettext_noop("There is no bet to call."))
        hand = put_in(hand, seat, price).logging("call", seat, price)
    elif action.keys() == {"type", "to"} and action["type"] == "raise" and type(action["to"]) is int:
        hand = _raise_to(hand, seat, action["to"])
    else:
        raise not_a_move()
    return hand.with_player(seat, acted_at=hand.to_match)


def put_in(hand: HoldemState, seat: int, chips: int) -> HoldemState:
    player = hand.players[seat]
    return hand.with_player(seat, stack=player.stack - chips, bet=player.bet + chips)


def collect(hand: HoldemState) -> HoldemState:
    """Give back what nobody called, and move the other bets to the middle."""
    top, second, *_ = sorted(hand.players, key=lambda seat: hand.players[seat].bet, reverse=True)
    if uncalled := hand.players[top].bet - hand.players[second].bet:
        hand = put_in(hand, top, -uncalled).logging("return", top, uncalled)
    players = {
        seat: changed(player, staked=player.staked + player.bet, bet=0, acted_at=None)
        for seat, player in hand.players.items()
    }
    return changed(hand, players=players, to_match=0, last_raise=hand.min_bet)


def _raise_to(hand: HoldemState, seat: int, total: int) -> HoldemState:
    allowed = raises(hand, seat)
    if not allowed:
        raise Illegal("illegal_action", gettext_noop("You may not raise now."))
    if total < allowed.least:
        raise Illegal("illegal_action", gettext_noop("That is less than the minimum bet or raise."))
    if total > allowed.most:
        raise Illegal("illegal_action", gettext_noop("You do not have that many chips."))
    hand = put_in(hand, seat, total - hand.players[seat].bet)
    hand = hand.logging("raise" if hand.to_match else "bet", seat, total)
    last_raise = max(hand.last_raise, total - hand.to_match)
    return changed(hand, to_match=total, last_raise=last_raise, aggressor=seat)


def _rivals(hand: HoldemState, seat: int) -> list[int]:
    return [other for other in hand.live if other != seat]
