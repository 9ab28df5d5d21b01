"""Give advice at a table and review a finished hand, for those who may have them."""

import logging
import zlib
from functools import partial
from uuid import UUID

from django.core.cache import cache
from django.db import connection
from django.utils.translation import gettext as _

from accounts.models import User
from bowang.core import outages
from bowang.core.errors import Refusal
from bowang.core.limits import Limit
from games.bots.runtime import pools
from games.coaching.advice import Explained, advise
from games.coaching.review import Review, review
from games.registry import GAMES
from games.rules import verifying
from games.rules.contract import Json
from games.rules.listing import Listing
from games.tables import access
from games.tables.engine import aids, formats
from games.tables.engine.state import Table
from games.tables.models import Participant
from games.tables.replays import history
from games.tables.replays.hand_access import Viewing
from games.tables.scheduling import bot_moves, masters
from lobby.catalogue.remarks import say

logger = logging.getLogger(__name__)

ADVICE = Limit("advice", most=90, seconds=60)
REVIEWS = Limit("reviews", most=10, seconds=60)
_ADVICE_SECONDS = 3
_REVIEW_WORK_SECONDS = 15
_REVIEW_WAIT_SECONDS = 25
_KEPT_SECONDS = 24 * 3600
_KEPT_SECONDS_IF_CUT_SHORT = 60


def has_coach(game: str) -> bool:
    return game in GAMES and GAMES[game].bots.coach is not None


def may_advise_at(table: Table) -> bool:
    """Whether advice can be had here whenever a player is alone with bots. It counts cards, too."""
    return has_coach(table.terms.game) and formats.of(table).coaching and not aids.switched_off(table.terms)


def advice(*, user: User, table_id: UUID, prompt: int) -> Json:
    table = access.table_for(user, table_id)
    if not table or (seat := table.seat_of(user.pk)) is None:
        raise Refusal("not_seated", _("You are no longer at this table."), status=404)
    # Somebody who has fled still has points at stake, and counts.
    people = sum(not table.seats[index].is_bot for index in table.occupied)
    if not may_advise_at(table) or people > 1:
        raise Refusal("no_advice", _("Advice is only for free tables where you play bots."), status=403)
    hand, game = table.hand, table.game
    if not hand or seat not in hand.asked or hand.asked[seat].id != prompt:
        raise Refusal("stale_prompt", _("Too late: the game has moved on."), status=409)
    ADVICE.spend(user.pk)
    decision = bot_moves.decision(table, seat)
    move, lesson = pools.as_expert(advise, game.id, decision, seconds=_ADVICE_SECONDS)
    listed = GAMES[game.id].listing
    return _move(listed, move) | {
        "lesson": lesson and {"id": f"{zlib.crc32(lesson.text.encode()):08x}", "text": say(listed, lesson)}
    }


def review_of(part: Participant) -> Json:
    """Always from the player's own seat."""
    viewing, key = Viewing(part.hand, part.seat, part), f"review:{part.hand_id}:{part.seat}"
    made: Review | None = cache.get(key)
    if made is None:
        REVIEWS.spend(part.user_id)
        made = _make_review(viewing)
        cache.set(key, made, _KEPT_SECONDS if made.examined == made.decisions else _KEPT_SECONDS_IF_CUT_SHORT)
    moments = [
        {
            "step": step,
            "regret": round(regret, 2),
            "played": _move(viewing.listing, played),
            "advised": _move(viewing.listing, advised),
        }
        for step, regret, played, advised in made.moments
    ]
    return {
        "decisions": made.decisions,
        "examined": made.examined,
        "moments": moments,
        "has_evaluation": masters.engine(part.hand.game) is not None,
    }


def _move(listed: Listing, move: Explained) -> Json:
    facts = [say(listed, fact) for fact in move.facts]
    return {"action": move.action, "name": say(listed, move.name), "facts": facts}


def reviewable_document(viewing: Viewing) -> Json:
    if not has_coach(viewing.hand.game):
        raise _no_review(_("The butler cannot review this game."))
    if viewing.result["void"]:
        raise _no_review(_("This hand was voided, so there is nothing to review."))
    document = history.document(viewing)
    if not verifying.same_rules(viewing.listing.game, document) or document["script"] is None:
        raise _no_review(_("The rules have changed since this hand, so no review can be made."))
    return document


def _make_review(viewing: Viewing) -> Review:
    document = reviewable_document(viewing)
    if not connection.in_atomic_block:
        # A queue of reviews must not keep the pool's connections from the tables.
        connection.close()
    try:
        work = partial(review, document, _REVIEW_WORK_SECONDS)
        return pools.REVIEWS.ask(work, seconds=_REVIEW_WAIT_SECONDS)
    except pools.NoAnswer as reason:
        logger.warning("No review was made of %s: %s", viewing.hand, reason)
        raise outages.busy() from None


def _no_review(message: str) -> Refusal:
    return Refusal("no_review", message, status=409)
