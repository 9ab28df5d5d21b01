"""What each viewer may see, built field by field."""

from games.rules.betting.holdem import betting, commitments, side_pots
from games.rules.betting.holdem.payloads import Holding, PlayerView, Pot, View
from games.rules.betting.holdem.state import HoldemState


def view(hand: HoldemState, viewer: int | None) -> View:
    return {
        "over": hand.over,
        "blinds": list(hand.blinds),
        "button": hand.button,
        "blind_seats": list(hand.blind_seats),
        "active": hand.active,
        "board": hand.board,
        "pots": pots(hand),
        "to_match": hand.to_match,
        "to_call": betting.owed(hand, viewer) if viewer in hand.live and viewer is not None else 0,
        "players": [
            _player(hand, seat, viewer) if seat in hand.players else None for seat in range(hand.seats)
        ],
        "waiting": list(hand.waiting),
        "log": [list(entry) for entry in hand.log],
        "openings": [commitments.opening(hand, each) for each in seen_positions(hand, viewer) if hand.over],
    }


def pots(hand: HoldemState) -> list[Pot]:
    return [
        {
            "amount": pot.amount,
            "seats": pot.seats,
            "shares": [list(share) for share in side_pots.shares(hand, pot).items()] if hand.over else [],
        }
        for pot in side_pots.pots(hand)
    ]


def seen_positions(hand: HoldemState, viewer: int | None) -> list[int]:
    seats = [seat for seat in hand.players if _sees(hand, seat, viewer)]
    return sorted([*(each for seat in seats for each in hand.hole_positions(seat)), *hand.board_positions])


def holding(hand: HoldemState, seat: int) -> Holding:
    best = hand.best(seat)
    return {"cards": hand.hole(seat), "category": best.category.id, "best": list(best.cards)}


def _sees(hand: HoldemState, seat: int, viewer: int | None) -> bool:
    return seat == viewer or hand.players[seat].shown


def _player(hand: HoldemState, seat: int, viewer: int | None) -> PlayerView:
    player = hand.players[seat]
    return {
        "stack": player.stack + player.won,
        "bet": player.bet,
        "won": player.won,
        "folded": player.folded,
        "shown": player.shown,
        "hand": holding(hand, seat) if _sees(hand, seat, viewer) else None,
    }
