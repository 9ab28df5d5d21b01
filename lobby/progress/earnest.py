"""Decide who played a finished hand in earnest. Only they earn anything from it."""

from games.rules.honours import Played
from games.rules.listing import Listing
from games.rules.script import Line
from games.tables.models import HandRecord

MOVES_IF_DESERTED = 10
"""What a player must have made of a hand that somebody ended by leaving, or that all the others left."""


def part(listed: Listing, hand: HandRecord, lines: list[Line], seat: int) -> Played | None:
    result = hand.result
    assert result
    players = result["players"]
    if result["void"] or players[seat]["fled"]:
        return None
    answers = [line for line in lines if line.seat == seat and line.type in ("act", "expire")]
    own = [line.action for line in answers if line.action is not None and not line.autoplay]
    others = [player for place, player in enumerate(players) if player and place != seat]
    is_deserted = all(player["fled"] for player in others) or any(line.type == "flee" for line in lines[-1:])
    if len(own) < (MOVES_IF_DESERTED if is_deserted else 1) or 2 * len(own) < len(answers):
        return None
    played = Played(seat, result["points"][seat], result["details"], hand.terms["options"], own)
    return played if listed.is_contested is None or listed.is_contested(played) else None
