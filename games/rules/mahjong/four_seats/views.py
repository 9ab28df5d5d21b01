"""What a seat may see. A tile that it may not see is null, and a winner's stay so until the hand ends."""

from collections.abc import Iterable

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


def view(rules: Rules[F], hand: F, seat: int | None) -> FourSeatView:
    answer = None if seat is None else hand.answers[seat]
    seen: FourSeatView = {
        "phase": hand.phase,
        "options": dict(hand.options),
        "dealer": hand.dealer,
        "active": hand.active,
        "wall": hand.wall.heights(rules.stacks),
        "pool": list(hand.pool),
        "discarders": list(hand.discarders),
        "offered": hand.offered,
        "taken": list(hand.taken),
        "players": _players(rules, hand, seat),
        "points": hand.points,
        "answer": None if answer == PASS else answer,
        "waits": [],
        "ready_discards": {},
        "objection": None,
    }
    if seat is None or hand.phase not in TAKING_TURNS or not hand.plays(seat):
        return seen
    player = hand.players[seat]
    if hand.phase is Phase.PLAY and hand.active == seat:
        seen["ready_discards"] = {
            tile: _hints(rules, hand, seat, waits, tile) for tile, waits in rules.ready_discards(hand).items()
        }
    elif waits := rules.waits(hand, seat):
        seen["waits"] = _hints(rules, hand, seat, waits)
    if (seen["waits"] or player.drawn in seen["ready_discards"]) and (win := completed(rules, hand, seat)):
        seen["objection"] = rules.objection(hand, seat, win)
    return seen


def _players(rules: Rules[F], hand: F, viewer: int | None) -> list[FourSeatPlayer]:
    over = hand.phase is Phase.OVER
    players: list[FourSeatPlayer] = [
        {**player_view(hand.players[seat], over or seat == viewer), "won": None} for seat in range(SEATS)
    ]
    for seen, player in zip(players, hand.players, strict=True):
        if rules.shows_kongs and player.melds:
            seen["melds"] = [meld.as_json() for meld in player.melds]
    for order, (seat, win, source) in enumerate(hand.wins, 1):
        players[seat] |= {"drawn": [win.tile], "won": {"order": order, "by": manner(win), "source": source}}
    return players


def _hints(rules: Rules[F], hand: F, seat: int, waits: Iterable[Tile], *discard: Tile) -> list[FourSeatWait]:
    """Each wait, with the copies that this player has not seen and what it is worth."""
    player, face_up = hand.players[seat], hand.face_up + discard
    kongs = [each for other in hand.players for each in other.melds if rules.shows_kongs and other != player]
    in_sight = hand.seen_by(seat) + tiles_of([meld for meld in kongs if not meld.is_open])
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
