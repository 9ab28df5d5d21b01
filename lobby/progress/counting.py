"""Count finished hands into experience, tasks and achievements, when `lobby.ratings` counts them."""

import logging
from collections.abc import Iterator
from datetime import date
from typing import NamedTuple

from django.utils import timezone

from bowang.core.db import sql
from games.registry import GAMES
from games.rules import script
from games.rules.honours import Played
from games.rules.listing import Listing
from games.tables.models import HandRecord, Participant, Recording
from games.tables.storage import replay_format
from lobby.progress import daily, earners, earnest, experience, honours, resting
from lobby.progress.models import Experience, PlayDay, Reward
from lobby.progress.offers import ANY_TITLE, Offers

logger = logging.getLogger(__name__)


class _Part(NamedTuple):
    user: int
    hand: HandRecord
    day: date
    won: bool
    feats: list[str]


def count(hands: list[HandRecord]) -> None:
    """Hands of one game, oldest first. The caller's transaction sees that each comes only once."""
    if hands[0].game not in GAMES:
        return
    listed = GAMES[hands[0].game].listing
    if not (parts := _earning_parts(listed, hands)):
        return
    offers, users, dates = Offers(), {part.user for part in parts}, {part.day for part in parts}
    days = {(day.user_id, day.day): day for each in dates for day in _stored_days(users, each)}
    stored = sql.values_list(Experience, "pk", "user", "points", user__in=users, family=listed.family)
    points = dict.fromkeys(users, 0) | {user: had for _pk, user, had in stored}
    family = honours.of(listed.family) if offers.policy.titles else None
    tasks = {day: daily.tasks(day, offers) for day in dates}
    rewards = []
    for part in parts:
        day = days.setdefault((part.user, part.day), PlayDay(user_id=part.user, day=part.day))
        daily.add(day, daily.HANDS, listed.family, *([daily.WIN] if part.won else []))
        rewards += [*daily.rewards(day, tasks[part.day], part.hand.pk), *_achievements(part, offers)]
        if family:
            gain = min(family.experience * (2 if part.won else 1), experience.MOST_A_DAY - day.experience)
            rewards += _titles(part, listed.family, points[part.user], gain, offers)
            day.experience += gain
            day.last_hand, day.last_gain = part.hand.pk, gain
            points[part.user] += gain

    _save_days(list(days.values()))
    sql.update(Experience, [{"pk": pk, "points": points.pop(user)} for pk, user, _had in stored])
    first = [{"user": user, "family": listed.family, "points": won} for user, won in points.items() if won]
    sql.insert(Experience, first)
    _save_rewards(rewards)


def _stored_days(users: set[int], day: date) -> Iterator[PlayDay]:
    """Moves wait for this transaction, so the ORM builds only the statements that are rare."""
    rows = sql.values_list(PlayDay, "pk", "user", "experience", "counts", user__in=users, day=day)
    for pk, user, points, counts in rows:
        yield PlayDay(pk=pk, user_id=user, day=day, experience=points, counts=sql.from_json(counts))


def _save_days(days: list[PlayDay]) -> None:
    names = ("experience", "counts", "last_hand", "last_gain")
    figures = [(day, {name: getattr(day, name) for name in names}) for day in days]
    sql.update(PlayDay, [{"pk": day.pk, **own} for day, own in figures if day.pk])
    sql.insert(PlayDay, [{"user": day.user_id, "day": day.day, **own} for day, own in figures if not day.pk])


def _save_rewards(rewards: list[Reward]) -> None:
    """Most were earned before, and of two that are alike the first stands."""
    among = {
        "user__in": {each.user_id for each in rewards},
        "kind__in": set(Reward.Kind.values),
        "key__in": {each.key for each in rewards},
    }
    had = set(sql.values_list(Reward, "user", "kind", "key", **among))
    new = [each for each in rewards if (each.user_id, each.kind, each.key) not in had]
    Reward.objects.bulk_create(new, ignore_conflicts=True)


def _earning_parts(listed: Listing, hands: list[HandRecord]) -> list[_Part]:
    """Their players are locked."""
    keys = sql.stored(HandRecord, "id", *(hand.pk for hand in hands))
    scripts = {
        sql.from_uuid(hand): packed
        for hand, packed in sql.values_list(Recording, "hand", "script", hand__in=keys)
    }
    seats: dict[str, dict[int, int]] = {hand: {} for hand in scripts}
    for hand_id, user, seat in sql.values_list(Participant, "hand", "user", "seat", hand__in=keys):
        seats.setdefault(sql.from_uuid(hand_id), {})[user] = seat
    parts: list[_Part] = []
    for hand in hands:
        if packed := scripts.get(str(hand.pk)):
            try:
                parts += list(_parts(listed, hand, packed, seats[str(hand.pk)]))
            except Exception:
                # A fault in one game's feats must not hold up every rating behind it.
                logger.exception("Cannot judge %s, which earns nothing.", hand)
    if not parts:
        return []
    people = earners.lock({part.user for part in parts})
    late = resting.among([(part.user, part.hand.started_at) for part in parts])
    return [part for part in parts if part.user in people and (part.user, part.hand.started_at) not in late]


def _parts(listed: Listing, hand: HandRecord, packed: bytes, seats: dict[int, int]) -> Iterator[_Part]:
    _setup, lines = script.read(replay_format.unpack(packed))
    for user, seat in seats.items():
        if played := earnest.part(listed, hand, lines, seat):
            yield _Part(user, hand, timezone.localdate(hand.ended_at), played.won, _feats(listed, played))


def _feats(listed: Listing, played: Played) -> list[str]:
    return [feat.id for feat in honours.feats_of(listed) if played.won and feat.is_done(played)]


def _achievements(part: _Part, offers: Offers) -> Iterator[Reward]:
    for feat in part.feats:
        if (offer := offers.of(Reward.Kind.ACHIEVEMENT, feat)).is_on:
            yield _reward(part, Reward.Kind.ACHIEVEMENT, feat, offer.beans)


def _titles(part: _Part, family: str, had: int, gain: int, offers: Offers) -> Iterator[Reward]:
    offer = offers.of(Reward.Kind.TITLE, ANY_TITLE)
    for rank in range(experience.rank_of(had) + 1, experience.rank_of(had + gain) + 1):
        yield _reward(part, Reward.Kind.TITLE, f"{family}:{rank}", offer.beans if offer.is_on else 0)


def _reward(part: _Part, kind: str, key: str, beans: int) -> Reward:
    return Reward(user_id=part.user, kind=kind, key=key, hand=part.hand, beans=beans, earned_on=part.day)
