"""Have the hall's engine evaluate a finished hand, for the review's graph and the API."""

import logging
from functools import partial

from django.core.cache import cache
from django.db import connection
from django.utils.translation import gettext as _

from bowang.core import outages
from bowang.core.errors import Refusal
from bowang.core.limits import Limit
from games.bots.outside.program import Launch
from games.bots.runtime import pools
from games.coaching.evaluation import Evaluation, Point, evaluate
from games.rules.contract import Json
from games.rules.listing import Listing
from games.tables.models import HandRecord, Participant
from games.tables.replays.hand_access import Viewing
from games.tables.scheduling import masters
from lobby.catalogue.remarks import say
from lobby.coaching.services import reviewable_document

logger = logging.getLogger(__name__)

EVALUATIONS = Limit("evaluations", most=10, seconds=300)
_WORK_SECONDS = 12
_WAIT_SECONDS = 25
_KEPT_SECONDS = 24 * 3600


def evaluation_of(part: Participant) -> Json:
    """Always from the player's own seat."""
    viewing, game = Viewing(part.hand, part.seat, part), part.hand.game
    if not (engine := masters.engine(game)):
        raise Refusal("no_engine", _("This hall has no engine for that game."), status=409)
    # The game in play may have reached one of this game's positions.
    playing = HandRecord.objects.filter(status=HandRecord.Status.OPEN, participants__user=part.user_id)
    if playing.filter(game=game).exists():
        raise Refusal("still_playing", _("The graph is shown once you have finished your game."), status=409)
    key = f"evaluation:{part.hand_id}:{part.seat}"
    made: Evaluation | None = cache.get(key)
    if made is None:
        if not cache.add(f"{key}:making", 1, _WAIT_SECONDS):
            raise Refusal("being_evaluated", _("The engine is going over the game…"), status=409)
        try:
            EVALUATIONS.spend(part.user_id)
            made = _make(viewing, engine)
            cache.set(key, made, _KEPT_SECONDS)
        finally:
            cache.delete(f"{key}:making")
    points = [_point(viewing.listing, point) for point in made.points]
    return {"engine": made.engine, "positions": made.positions, "points": points}


def _make(viewing: Viewing, engine: Launch) -> Evaluation:
    work = partial(evaluate, reviewable_document(viewing), engine, _WORK_SECONDS)
    if not connection.in_atomic_block:
        # A queue of them must not keep the pool's connections from the tables.
        connection.close()
    try:
        return pools.EVALUATIONS.ask(work, seconds=_WAIT_SECONDS)
    except pools.NoAnswer as reason:
        logger.warning("No evaluation was made of %s: %s", viewing.hand, pools.last_line(reason))
        raise outages.busy() from None


def _point(listed: Listing, point: Point) -> Json:
    return point._asdict() | {
        "outlook": round(point.outlook, 3),
        "move": point.move and say(listed, point.move),
        "better": point.better and say(listed, point.better),
    }
