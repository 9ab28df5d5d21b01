"""What a seat may see. A tile that it may not see is null, and a winner's stay so until the hand ends."""

from collections.abc import Callable, Iterable
from functools import cache, partial

from games.rules.mahjong.common.choices import PASS
from games.rules.mahjong.common.melds import tiles_of
from games.rules.mahjong.common.readings import Win
from games.rules.mahjong.common.state import TAKING_TURNS, Phase
from games.rules.mahjong.common.tiles import Tile, without
from games.rules.mahjong.common.views import player_view
from games.rules.mahjong.common.wins import manner
from games.rules.mahjong.four_seats.choices import completed
from games.rules.mahjong.four_seats.payloads import FourSeatPlayer, FourSeatView, FourSeatWait
from games.rules.mahjong.four_seats.rules import Rules
from games.rules.mahjong.four_seats.state import SEATS, F
from games.rules.values import shared_by_viewers


def view(rules: Rules[F], hand: F, seat: int | None) -> FourSeatView:
    seen = _in_public(rules)(hand).copy()
    if seat is None:
        return seen
    seen["players"] = seen["players"].copy()
    seen["players"][seat] = _player(rules, hand, seat, revealed=True)
    seen["answer"] = None if hand.answers[seat] == PASS else hand.answers[seat]
    if hand.phase not in TAKING_TURNS or not hand.plays(seat):
        return seen
    player = hand.players[seat]
    if hand.phase is Phase.PLAY and hand.active == seat:
        if ready := rules.ready_discards(hand):
            in_sight = _in_sight(rules, hand, seat)
            seen["ready_discards"] = {
                tile: _hints(rules, hand, seat, waits, in_sight, tile) for tile, waits in ready.items()
            }
    elif waits := rules.waits(hand, seat):
        seen["waits"] = _hints(rules, hand, seat, waits, _in_sight(rules, hand, seat))
    if (seen["waits"] or player.drawn in seen["ready_discards"]) and (win := completed(rules, hand, seat)):
        seen["objection"] = rules.objection(hand, seat, win)
    return seen


@cache
def _in_public(rules: Rules[F]) -> Callable[[F], FourSeatView]:
    return shared_by_viewers(partial(_spectators_view, rules))


def _spectators_view(rules: Rules[F], hand: F) -> FourSeatView:
    is_over = hand.phase is Phase.OVER
    return {
        "phase": hand.phase,
        "options": dict(hand.options),
        "dealer": hand.dealer,
        "active": hand.active,
        "wall": hand.wall.heights(rules.stacks),
        "pool": list(hand.pool),
        "discarders": list(hand.discarders),
        "offered": hand.offered,
        "taken": list(hand.taken),
        "players": [_player(rules, hand, seat, revealed=is_over) for seat in range(SEATS)],
        "points": hand.points,
        "answer": None,
        "waits": [],
        "ready_discards": {},
        "objection": None,
    }


def _player(rules: Rules[F], hand: F, seat: int, *, revealed: bool) -> FourSeatPlayer:
    player = hand.players[seat]
    seen: FourSeatPlayer = {**player_view(player, revealed), "won": None}
    if rules.shows_kongs and player.melds:
        seen["melds"] = [meld.as_json() for meld in player.melds]
    for order, (winner, win, source) in enumerate(hand.wins, 1):
        if winner == seat:
            seen |= {"drawn": [win.tile], "won": {"order": order, "by": manner(win), "source": source}}
    return seen


def _in_sight(rules: Rules[F], hand: F, seat: int) -> tuple[Tile | None, ...]:
    if not rules.shows_kongs:
        return hand.seen_by(seat)
    others = [meld for other in hand.seats_from(seat)[1:] for meld in hand.players[other].melds]
    return hand.seen_by(seat) + tiles_of([meld for meld in others if not meld.is_open])


def _hints(
    rules: Rules[F],
    hand: F,
    seat: int,
    waits: Iterable[Tile],
    in_sight: tuple[Tile | None, ...],
    *discard: Tile,
) -> list[FourSeatWait]:
    """Each wait, with the copies that this player has not seen and what it is worth."""
    player, face_up = hand.players[seat], hand.face_up + discard
    standing = without(player.concealed, *discard)
    return [
        {
            "tile": tile,
            "unseen": 4 - in_sight.count(tile),
            **rules.hint(
                hand, seat, Win(standing, player.melds, tile, last_of_kind=face_up.count(tile) == 3)
            ),
        }
        for tile in waits
    ]
