"""Apply a legal turn or claim with four seats: each returns the next state and its events."""

from collections.abc import Callable, Sequence
from typing import Literal

from games.rules.contract import Json, Step
from games.rules.mahjong.common import play
from games.rules.mahjong.common.choices import PASS, WIN
from games.rules.mahjong.common.melds import Kind, Meld
from games.rules.mahjong.common.state import Phase
from games.rules.mahjong.common.tiles import Tile, without
from games.rules.mahjong.common.wins import manner
from games.rules.mahjong.four_seats.choices import completed, lawful_win, rank
from games.rules.mahjong.four_seats.payloads import tell
from games.rules.mahjong.four_seats.rules import Rules
from games.rules.mahjong.four_seats.state import NO_ANSWERS, F, KongKind, Payment, Won
from games.rules.values import changed


def take_turn(rules: Rules[F], hand: F, action: Json) -> Step[F]:
    seat = hand.active
    if action == WIN:
        return _win(rules, hand, [seat])
    tile = action["tile"]
    if action["type"] == "discard":
        hand = hand.with_player(seat, discards=hand.player.discards + 1)
        return _offer(hand, tile, Phase.CLAIM, "discard")
    if Meld(Kind.PUNG, tile) in hand.player.melds:
        return _offer(hand, tile, Phase.ROB, "add_kong")
    return _after_kong(rules, play.lay_concealed_kong(_new_clock(hand, seat), tile), "concealed_kong")


def answer(hand: F, seat: int, action: Json) -> Step[F]:
    """Nothing moves until the pause that follows the last answer, so nobody learns who else was asked."""
    answers = tuple(action if each == seat else said for each, said in enumerate(hand.answers))
    events = () if action == PASS else (tell(private={seat: {"type": "chosen"}}),)
    return Step(changed(hand, answers=answers), events)


def close_window(rules: Rules[F], hand: F) -> Step[F]:
    """The tile on offer goes to the highest claim, or play goes on."""
    source, tile = hand.active, hand.offered
    assert tile
    said = {seat: action for seat in hand.rivals(source) if (action := hand.answers[seat])}
    hand = changed(hand, answers=NO_ANSWERS)
    for seat, action in said.items():
        if action != WIN and (win := lawful_win(rules, hand, seat)):
            hand = rules.note_pass(hand, seat, win)
    if winners := [seat for seat, action in said.items() if action == WIN]:
        return _win(rules, hand, winners[: rules.winners])
    if claimers := [seat for seat, action in said.items() if action != PASS]:
        seat = max(claimers, key=lambda each: rank(rules, hand, each, said[each]))
        return _claim(rules, hand, seat, said[seat])
    if hand.phase is Phase.ROB:
        return _after_kong(rules, Step(play.add_to_pung(_new_clock(hand, source), tile)), "add_kong")
    return _next_draw(rules, play.pool_discard(hand, source), source)


def pay(hand: F, payments: Sequence[Payment]) -> Step[F]:
    events = tuple(
        tell({"type": "pay", "reason": reason, "payer": payer, "payee": payee, "points": points})
        for reason, payer, payee, points in payments
    )
    return Step(changed(hand, payments=(*hand.payments, *payments)), events)


def chain(step: Step[F], *rest: Callable[[F], Step[F]]) -> Step[F]:
    for follow in rest:
        step = play.then(list(step.events), follow(step.state))
    return step


def _new_clock(hand: F, seat: int) -> F:
    return changed(hand, active=seat, clock=hand.clock + 1)


def _offer(hand: F, tile: Tile, phase: Phase, told_as: Literal["discard", "add_kong"]) -> Step[F]:
    seat, player = hand.active, hand.player
    hand = _new_clock(hand.with_player(seat, concealed=without(player.concealed, tile), drawn=None), seat)
    event = tell({"type": told_as, "seat": seat, "tile": tile})
    return Step(changed(hand, phase=phase, offered=tile, offered_drawn=tile == player.drawn), (event,))


def _claim(rules: Rules[F], hand: F, seat: int, action: Json) -> Step[F]:
    meld = Meld(Kind(action["type"]), action.get("tile") or action["tiles"][0])
    step = play.claim(changed(_new_clock(hand, seat), after_kong=False), meld)
    return _after_kong(rules, step, "kong", hand.active) if meld.kind is Kind.KONG else step


def _after_kong(rules: Rules[F], laid: Step[F], kind: KongKind, source: int | None = None) -> Step[F]:
    return chain(
        laid, lambda hand: rules.pay_kong(hand, kind, source), lambda hand: play.draw(hand, for_kong=True)
    )


def _next_draw(rules: Rules[F], hand: F, after: int) -> Step[F]:
    if len(hand.wins) >= rules.winners:
        return Step(changed(hand, phase=Phase.OVER))
    if not hand.wall:
        return chain(play.end_drawn(hand), rules.settle_wall_end)
    return play.draw(_new_clock(hand, hand.rivals(after)[0]), for_kong=False)


def _win(rules: Rules[F], hand: F, seats: Sequence[int]) -> Step[F]:
    source = hand.active if hand.offered else None
    wins = [Won(seat, win, source) for seat in seats if (win := completed(rules, hand, seat))]
    events = [
        tell({"type": "win", "seat": seat, "tile": win.tile, "self_drawn": win.self_drawn, "by": manner(win)})
        for seat, win, _source in wins
    ]

    def lay_aside(hand: F) -> Step[F]:
        for won in wins:
            hand = hand.with_player(won.seat, concealed=won.win.concealed, drawn=None)
        hand = changed(hand, offered=None, taken=(*hand.taken, wins[0].win.tile), wins=(*hand.wins, *wins))
        return _next_draw(rules, hand, seats[-1])

    return chain(play.then(events, rules.pay_wins(hand, wins)), lay_aside)
