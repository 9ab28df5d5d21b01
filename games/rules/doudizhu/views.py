"""What a seat or a spectator sees, and is offered, built field by field."""

from collections import Counter
from math import prod

from games.rules.contract import Json, Prompt
from games.rules.doudizhu import scoring
from games.rules.doudizhu.dealing import TWO_PLAYERS_LACK
from games.rules.doudizhu.hints import hints
from games.rules.doudizhu.patterns import patterns
from games.rules.doudizhu.ranks import RANKS, pick, ranks_of
from games.rules.doudizhu.state import Hand, Phase, Play

_PLAIN_HINTS = 16


def view(hand: Hand, seat: int | None) -> Json:
    parts = scoring.parts(hand, seat)
    playing = seat is not None and hand.phase is not Phase.OVER
    own = ranks_of(hand.cards[seat]) if seat is not None and playing else ""
    return {
        "phase": hand.phase.value,
        "deal": hand.deal,
        "landlord": hand.landlord,
        "kitty": [None if hand.landlord is None else card for card in hand.kitty],
        "wild": hand.wild,
        "bids": [bid._asdict() for bid in hand.bidding.bids],
        "players": [_player(hand, each, seat) for each in range(hand.seats)],
        "to_beat": hand.to_beat.id if hand.to_beat else None,
        "parts": [[name, factor] for name, factor in parts.items()],
        "multiplier": prod(parts.values()),
        "unseen": _unseen(hand, seat),
        "patterns": [
            [pattern.reading.id, pattern.kickers, pattern.reading.kind.width, *pattern.barred]
            for pattern in patterns(own, hand.wild)
        ],
    }


def describe(play: Play) -> Json:
    return {"cards": list(play.cards), "ranks": play.ranks, "reading": play.reading.id}


def play_prompt(hand: Hand) -> Prompt:
    held = hand.cards[hand.active]
    found = hints(ranks_of(held), hand.wild, hand.to_beat)
    plain = [hint for hint in found if not hint.reading.kind.power]
    choices = {
        "actions": [{"type": "pass"}] if hand.to_beat else [{"type": "show"}] if hand.may_show else [],
        "readings": [hint.reading.id for hint in found],
        "hints": [
            {"type": "play", "cards": pick(held, hint.cards), "reading": hint.reading.id}
            for hint in (*plain[:_PLAIN_HINTS], *found[len(plain) :])
        ],
    }
    return Prompt({"type": "pass"} if hand.to_beat else {"type": "play", "cards": [held[0]]}, choices)


def _player(hand: Hand, seat: int, viewer: int | None) -> Json:
    shown = hand.shown and seat == hand.landlord
    face_up = seat == viewer or shown or hand.phase is Phase.OVER
    return {
        "count": len(hand.cards[seat]),
        "cards": list(hand.cards[seat]) if face_up else None,
        "shown": shown,
        "handicap": hand.handicap(seat),
        "doubled": hand.doubles[seat] if seat == viewer or None not in hand.doubles else None,
        **_last_move(hand, seat),
    }


def _last_move(hand: Hand, seat: int) -> Json:
    """What lies before a seat: its latest move in this trick, until its turn comes again."""
    if not hand.plays or (seat == hand.active and hand.phase is Phase.PLAY):
        return {"play": None, "passed": False}
    trick = hand.plays[hand.lead :]
    if 0 < (seat - trick[-1].seat) % hand.seats <= hand.passes:
        return {"play": None, "passed": True}
    if play := next((play for play in reversed(trick[-2:]) if play.seat == seat), None):
        return {"play": describe(play), "passed": False}
    return {"play": None, "passed": len(trick) > 1 and seat != hand.active}


def _unseen(hand: Hand, seat: int | None) -> dict[str, int]:
    """The card counter (记牌器): what is neither played nor in the viewer's own hand."""
    others = [card for each, cards in enumerate(hand.cards) if each != seat for card in cards]
    counts = Counter(
        card[0] for card in (*others, *hand.aside, *(hand.kitty if hand.landlord is None else ()))
    )
    return {rank: counts[rank] for rank in RANKS if hand.seats > 2 or rank not in TWO_PLAYERS_LACK}
