"""Choose where the lobby's Quick start leads: back to what the player last started."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from django.contrib.sessions.backends.base import SessionBase

from games.rules.listing import Listing, Tier

_LAST_START = "last_start"


class Start(NamedTuple):
    listing: Listing
    tier: Tier | None
    """None for practice."""


def remember(session: SessionBase, listed: Listing, tier: Tier | None = None) -> None:
    # Any assignment makes the session save itself.
    if session.get(_LAST_START) != (start := [listed.game.id, tier and tier.id]):
        session[_LAST_START] = start


def choose(
    session: SessionBase, *, offered: Mapping[str, Listing], otherwise: Sequence[str], beans: int
) -> Start | None:
    """Never for higher stakes than the player chose. With none chosen, practice at one of `otherwise`."""
    last_game, last_tier = session.get(_LAST_START, (None, None))
    if listed := offered.get(last_game):
        ids = [tier.id for tier in listed.tiers]
        no_dearer = listed.tiers[: ids.index(last_tier) + 1] if last_tier in ids else ()
        return Start(listed, next((tier for tier in reversed(no_dearer) if tier.entry <= beans), None))
    return next((Start(offered[game], None) for game in otherwise if game in offered), None)
