"""A match's standing, which the engine keeps from hand to hand for the games that have matches."""

from games.rules.contract import Outcome, Setup
from games.tables.engine import payloads
from games.tables.engine.state import Match, Table


def at_deal(table: Table, setup: Setup) -> Match | None:
    """A match starts again when its rules do: with no carry, or with new players."""
    if not table.game.has_match(setup.options):
        return None
    goes_on = table.match and not table.match.places and setup.carry and not setup.newcomers
    return table.match if goes_on else Match(0, (0,) * setup.seats)


def after(match: Match | None, outcome: Outcome) -> Match | None:
    if not match:
        return None
    points = tuple(total + won for total, won in zip(match.points, outcome.points, strict=True))
    places = (outcome.match.places or _ranked(points)) if outcome.match else ()
    return Match(match.played + 1, points, outcome.levels, places)


def public(match: Match | None) -> payloads.Match | None:
    if not match:
        return None
    return {
        "played": match.played,
        "points": list(match.points),
        "levels": list(match.levels),
        "places": list(match.places) or None,
    }


def _ranked(points: tuple[int, ...]) -> tuple[int, ...]:
    return tuple(1 + sum(other > own for other in points) for own in points)
