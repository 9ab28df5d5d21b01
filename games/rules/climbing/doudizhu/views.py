"""What a seat or a spectator sees, and is offered, built field by field."""

from functools import lru_cache
from math import prod

from games.rules.cards import Card
from games.rules.climbing.common.payloads import PatternRow, PlayChoices, PlayView
from games.rules.climbing.common.ranks import RANKS, pick, ranks_of
from games.rules.climbing.common.views import PLAIN_HINTS
from games.rules.climbing.doudizhu import scoring
from games.rules.climbing.doudizhu.dealing import TWO_PLAYERS_LACK
from games.rules.climbing.doudizhu.hints import hints
from games.rules.climbing.doudizhu.kinds import ROCKET
from games.rules.climbing.doudizhu.patterns import Pattern, patterns
from games.rules.climbing.doudizhu.payloads import PlayerView, PublicView, View
from games.rules.climbing.doudizhu.state import DouDizhuState, Phase, Play
from games.rules.contract import Prompt
from games.rules.values import shared_by_viewers

_NONE_UNSEEN = {3: dict.fromkeys(RANKS, 0), 2: {rank: 0 for rank in RANKS if rank not in TWO_PLAYERS_LACK}}


def view(hand: DouDizhuState, seat: int | None) -> View:
    public, parts = _in_public(hand), scoring.parts(hand, seat)
    seen: View = {**public, "parts": list(map(list, parts.items())), "multiplier": prod(parts.values())}
    if seat is None:
        return seen
    held, players, unseen = hand.cards[seat], public["players"].copy(), public["unseen"].copy()
    players[seat] = players[seat] | {"cards": list(held), "doubled": hand.doubles[seat]}
    for card in held:
        if card[0] in unseen:
            unseen[card[0]] -= 1
    rows = () if hand.phase is Phase.OVER else _pattern_rows(held, hand.wild)
    seen["players"], seen["unseen"], seen["patterns"] = players, unseen, list(rows)
    return seen


@shared_by_viewers
def _in_public(hand: DouDizhuState) -> PublicView:
    to_beat = hand.to_beat
    return {
        "phase": hand.phase,
        "deal": hand.deal,
        "landlord": hand.landlord,
        "kitty": [None] * len(hand.kitty) if hand.landlord is None else list(hand.kitty),
        "wild": hand.wild,
        "bids": [{"seat": by, "word": word, "points": points} for by, word, points in hand.bidding.bids],
        "players": _players(hand),
        "to_beat": to_beat.id if to_beat else None,
        "unseen": _unplayed(hand),
        "patterns": [],
    }


@lru_cache(maxsize=4096)
def _pattern_rows(held: tuple[Card, ...], wild: str | None) -> tuple[PatternRow, ...]:
    return tuple(map(_pattern_row, patterns(ranks_of(held), wild)))


@lru_cache(maxsize=2048)
def _pattern_row(pattern: Pattern) -> PatternRow:
    """Cached so that hands share their rows."""
    return (pattern.reading.id, pattern.kickers, pattern.reading.kind.width, *pattern.barred)


def describe(play: Play) -> PlayView:
    return {"cards": list(play.cards), "ranks": play.ranks, "reading": play.reading.id}


def play_prompt(hand: DouDizhuState) -> Prompt:
    held = hand.cards[hand.active]
    found = hints(ranks_of(held), hand.wild, hand.to_beat)
    plain = [hint for hint in found if not hint.reading.kind.power]
    choices: PlayChoices = {
        "actions": [{"type": "pass"}] if hand.to_beat else [{"type": "show"}] if hand.may_show else [],
        "readings": [hint.reading.id for hint in found],
        "hints": [
            {"type": "play", "cards": pick(held, hint.cards), "reading": hint.reading.id}
            for hint in (*plain[:PLAIN_HINTS], *found[len(plain) :])
        ],
    }
    if hand.to_beat:
        # That a hand cannot beat any other play is its holder's secret.
        return Prompt({"type": "pass"}, choices, obvious=hand.to_beat.kind.id == ROCKET.id)
    return Prompt({"type": "play", "cards": [held[0]]}, choices, obvious=len(held) == 1)


def _players(hand: DouDizhuState) -> list[PlayerView]:
    over, all_chose = hand.phase is Phase.OVER, None not in hand.doubles
    lying, passed = _last_moves(hand)
    players: list[PlayerView] = []
    for seat, cards in enumerate(hand.cards):
        shown = hand.shown and seat == hand.landlord
        players.append(
            {
                "count": len(cards),
                "cards": list(cards) if shown or over else None,
                "shown": shown,
                "handicap": hand.handicap(seat),
                "doubled": hand.doubles[seat] if all_chose else None,
                "play": describe(lying[seat]) if seat in lying else None,
                "passed": seat in passed,
            }
        )
    return players


def _last_moves(hand: DouDizhuState) -> tuple[dict[int, Play], list[int]]:
    """The plays that lie before seats, and who passed: each seat's move stays until its turn comes again."""
    lying: dict[int, Play] = {}
    passed: list[int] = []
    if not hand.plays:
        return lying, passed
    trick, seats, active = hand.plays[hand.lead :], hand.seats, hand.active
    latest = {play.seat: play for play in trick[-2:]}
    for seat in range(seats):
        if seat == active and hand.phase is Phase.PLAY:
            continue
        if 0 < (seat - trick[-1].seat) % seats <= hand.passes:
            passed.append(seat)
        elif seat in latest:
            lying[seat] = latest[seat]
        elif len(trick) > 1 and seat != active:
            passed.append(seat)
    return lying, passed


def _unplayed(hand: DouDizhuState) -> dict[str, int]:
    """The card counter (记牌器), before a viewer's own cards are taken off."""
    hidden = sum(hand.cards, hand.aside + hand.kitty if hand.landlord is None else hand.aside)
    counts = dict(_NONE_UNSEEN[hand.seats])
    for card in hidden:
        if card[0] in counts:
            counts[card[0]] += 1
    return counts
