"""A player's finished hands: listing, sharing, downloading and checking them."""

import secrets
from collections.abc import Iterator

from django.db import transaction
from django.db.models import QuerySet, prefetch_related_objects
from django.utils.translation import gettext as _

from accounts.models import User
from games.registry import GAMES
from games.rules import verifying
from games.rules.contract import Json
from games.tables.models import HandRecord, Participant, Recording, Share
from games.tables.replays import replay_builder
from games.tables.replays.hand_access import Viewing
from games.tables.storage import queries, records, replay_format


def played_by(user: User, *, game: str | None = None) -> QuerySet[Participant]:
    parts = Participant.objects.filter(user=user, hand__ended_at__isnull=False).select_related("hand")
    parts = parts.prefetch_related("hand__participants__user")
    return parts.filter(game=game) if game else parts


def games_played_by(user: User) -> list[str]:
    """The latest first."""
    return queries.games_played_by(user.pk, GAMES)


def players(hand: HandRecord) -> list[Json | None]:
    """By seat, each person as they are called today, which is how score cards and profiles show them."""
    assert hand.result
    prefetch_related_objects([hand], "participants__user")
    named = list(hand.result["players"])
    for part in hand.participants.all():
        named[part.seat] = named[part.seat] | {"name": part.user.shown_name, "avatar": part.user.shown_avatar}
    return named


def result(viewing: Viewing) -> Json:
    return viewing.result | {"players": players(viewing.hand)}


def last_view(viewing: Viewing) -> Json | None:
    replay = replay_format.unpack(Recording.objects.values_list("replay", flat=True).get(hand=viewing.hand))
    view: Json | None = replay_format.track(replay, viewing.seat)[-1]["view"]
    return view


def document(viewing: Viewing) -> Json:
    """All that this viewer may know of the hand. The format is in docs/reference/api/hands.md."""
    _build(viewing.hand)
    return _as_stored(viewing)


def tracks(viewing: Viewing) -> dict[int | None, list[Json]]:
    """The steps from this viewer's point of view, and from each other that they may take."""
    _build(viewing.hand)
    replay = replay_format.unpack(Recording.objects.values_list("replay", flat=True).get(hand=viewing.hand))
    return {seat: replay_format.track(replay, seat) for seat in {viewing.seat, *viewing.seats}}


def newest_first(parts: QuerySet[Participant]) -> Iterator[Viewing]:
    """Each from its player's own seat, fetched a hundred at a time."""
    rest = parts = parts.order_by("-pk")
    while batch := list(rest[:100]):
        yield from (Viewing(part.hand, part.seat, part) for part in batch)
        rest = parts.filter(pk__lt=batch[-1].pk)


def _build(hand: HandRecord) -> None:
    if Recording.objects.filter(hand=hand, waiting_since__isnull=False).exists():
        replay_builder.build(hand.id)


def _as_stored(viewing: Viewing) -> Json:
    hand = viewing.hand
    recording = Recording.objects.get(hand=hand)
    script = recording.script and replay_format.unpack(recording.script)
    steps = replay_format.track(replay_format.unpack(recording.replay), viewing.seat)
    assert hand.ended_at
    return {
        "format": verifying.FORMAT,
        "id": str(hand.id),
        "game": hand.game,
        "rules_version": hand.rules_version,
        "chance_version": hand.chance_version,
        "ended_at": hand.ended_at.isoformat(),
        "terms": viewing.terms,
        "seat": viewing.seat,
        "result": result(viewing),
        # Where only the last views were kept, there is nothing to hold the moves against.
        "script": script if script and len(script["moves"]) + 1 == len(steps) else None,
        "steps": steps,
    }


def verdict(viewing: Viewing, downloaded: Json) -> Json:
    """What `bowang verify` would say of this document, in the viewer's language."""
    checks = verifying.checks(viewing.listing.game, downloaded)
    return {
        "commitment": viewing.result["commitment"],
        "passed": all(check.passed is not False for check in checks),
        "checks": [
            {"id": check.id, "passed": check.passed, "message": _(check.message) % {"step": check.step}}
            for check in checks
        ],
    }


def share(*, part: Participant) -> str:
    """The token of this player's link to the hand. Asking again gives the same one."""
    return Share.objects.get_or_create(participant=part, defaults={"token": secrets.token_hex(16)})[0].token


def unshare(*, part: Participant) -> None:
    Share.objects.filter(participant=part).delete()


def share_token(part: Participant) -> str | None:
    return Share.objects.filter(participant=part).values_list("token", flat=True).first()


def build_all(user: User) -> None:
    """Before an export, which only reads."""
    waiting = Recording.objects.filter(waiting_since__isnull=False, hand__participants__user=user)
    for hand_id in list(waiting.values_list("hand", flat=True)):
        replay_builder.build(hand_id)


def export(user: User) -> Iterator[Json]:
    """Each finished hand as its download, from the player's own seat, oldest first."""
    parts, after = played_by(user).order_by("pk"), 0
    while batch := list(parts.filter(pk__gt=after)[:100]):
        yield from (_as_stored(Viewing(part.hand, part.seat, part)) for part in batch)
        after = batch[-1].pk


def erase(user: User) -> None:
    """Withdraw their links, and take their nickname and avatar out of every hand. Safe to run twice."""
    Share.objects.filter(participant__user=user).delete()
    parts = played_by(user).prefetch_related(None).values_list("hand_id", "seat", "hand__result__players")
    for hand_id, seat in [(hand, seat) for hand, seat, named in parts if not named[seat].get("deleted")]:
        with transaction.atomic():
            # Another player of the same hand may be leaving at this moment too.
            hand = HandRecord.objects.filter(pk=hand_id)
            stored = hand.select_for_update().values_list("result", flat=True).get()
            assert stored
            hand.update(result=records.anonymised(stored, [seat]))


def game_name(game: str) -> str:
    """Hands outlast a game that the hall no longer offers."""
    return _(GAMES[game].listing.name) if game in GAMES else game
