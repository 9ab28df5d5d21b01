"""Build a finished hand's replay from its script, in a low-priority job."""

import logging
from uuid import UUID

from bowang.core import clock
from bowang.core.jobs import low_priority
from games.registry import GAMES
from games.rules import chance, script, verifying
from games.rules.contract import Json
from games.tables.models import Recording
from games.tables.storage import replay_format

logger = logging.getLogger(__name__)

BUDGET_MS = 2000
_BATCH = 500


def build_waiting() -> None:
    """The oldest first, until the time is spent. The next run takes what is left."""
    until = clock.now_ms() + BUDGET_MS
    waiting = Recording.objects.filter(waiting_since__isnull=False).order_by("waiting_since")
    for hand_id in low_priority.giving_way(list(waiting.values_list("pk", flat=True)[:_BATCH])):
        if clock.now_ms() >= until:
            return
        build(hand_id)


def build(hand_id: UUID) -> None:
    waiting = Recording.objects.filter(pk=hand_id, waiting_since__isnull=False)
    if (recording := waiting.select_related("hand").first()) is None:
        return
    try:
        replay = _packed_replay(recording)
    except Exception:
        # One hand that will not play must not hold up all those behind it.
        logger.exception("Cannot replay %s, which keeps only its last views.", recording.hand)
        replay = None
    # A seed that is to be revealed is in the result. Any other is of no more use.
    waiting.update(waiting_since=None, seed="", **{"replay": replay} if replay else {})


def _packed_replay(recording: Recording) -> bytes | None:
    """None if the rules that the hand was played by are gone."""
    hand = recording.hand
    assert hand.result
    if hand.game not in GAMES or recording.script is None:
        return None
    game = GAMES[hand.game].listing.game
    is_earlier = hand.rules_version != game.version
    # A void hand has no last views that would show whether it went the same way.
    is_close = hand.rules_version in game.close_versions and not hand.result["void"]
    if hand.chance_version != chance.VERSION or (is_earlier and not is_close):
        return None
    setup, lines = script.read(replay_format.unpack(recording.script))
    deal = game.deal(setup, chance.Chance.mix(recording.seed, hand.result["entropy"]))
    players = [seat for seat, player in enumerate(hand.result["players"]) if player]
    packed = replay_format.pack(replay_format.whole(game, script.perform(game, deal, lines), players))
    if not hand.result["void"] and not _ends_alike(packed, recording.replay):
        if is_earlier:
            return None
        raise ValueError("The rules have changed, but not their version.")
    return packed


def _ends_alike(built: bytes, recorded: bytes | memoryview) -> bool:
    pairs = zip(_last_views(built), _last_views(recorded), strict=True)
    return all(verifying.as_recorded(view, stored) == stored for view, stored in pairs)


def _last_views(packed: bytes | memoryview) -> list[Json]:
    replay = replay_format.unpack(packed)
    return [replay_format.track(replay, viewer)[-1]["view"] for viewer in replay["viewers"]]
