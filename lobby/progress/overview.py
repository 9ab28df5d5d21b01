"""Put together a player's day, for the today page, the API, the lobby and profiles."""

from dataclasses import dataclass
from datetime import date
from typing import NamedTuple
from uuid import UUID

from django.utils.translation import gettext as _

from bowang.core.db import sql
from bowang.core.models import Policy
from lobby.progress import board, daily, experience, honours, resting, rewards
from lobby.progress.experience import Ladder
from lobby.progress.models import Reward
from lobby.progress.offers import Offers
from wallet import grants
from wallet.models import Cause, Grant


class CheckIn(NamedTuple):
    beans: list[int]
    """For each day of the round."""
    done: int
    is_due: bool


class TaskLine(NamedTuple):
    id: str
    name: str
    game: str | None
    progress: int
    goal: int
    beans: int


class Waiting(NamedTuple):
    kind: str
    name: str
    beans: int


class Achievement(NamedTuple):
    id: str
    name: str
    description: str
    beans: int
    earned_on: date | None
    hand: UUID | None


@dataclass(frozen=True)
class Today:
    day: date
    check_in: CheckIn | None
    tasks: list[TaskLine]
    waiting: list[Waiting]
    experience: int
    titles: list[Ladder]
    achievements: list[Achievement]
    resting: bool
    has_puzzles: bool
    has_board: bool
    daily_cap: int


class Glance(NamedTuple):
    """What the lobby says."""

    waiting: int
    title: str | None
    """The latest that the player has yet to collect."""


def today(user_id: int) -> Today:
    offers, day = Offers(), daily.day_of(user_id)
    cap = offers.policy.daily_reward_cap
    return Today(
        day=day.day,
        check_in=_check_in(user_id, offers.policy, day.day),
        tasks=[
            TaskLine(task.id, task.name, task.game or None, task.count(day), task.goal, min(task.beans, cap))
            for task in daily.tasks(day.day, offers)
        ],
        waiting=[
            Waiting(each.kind, rewards.name_of(each.kind, each.key), min(each.beans, cap))
            for each in rewards.waiting(user_id, offers)
        ],
        experience=day.experience,
        titles=experience.ladders(user_id, also=offers.games),
        achievements=achievements(user_id, offers),
        resting=resting.is_due(user_id),
        has_puzzles=daily.has_puzzles(offers),
        has_board=board.is_on(offers.policy),
        daily_cap=cap,
    )


def glance(user_id: int) -> Glance:
    """One query, as the lobby is the page that is opened most."""
    rows = Reward.objects.filter(user=user_id, collected_on=None).order_by("pk").values_list("kind", "key")
    titles = [key for kind, key in rows if kind == Reward.Kind.TITLE]
    return Glance(len(rows), rewards.name_of(Reward.Kind.TITLE, titles[-1]) if titles else None)


def achievements(user_id: int, offers: Offers | None = None) -> list[Achievement]:
    """Those earned, the latest first. With `offers`, they are followed by those that can still be earned."""
    own = Reward.objects.filter(user=user_id, kind=Reward.Kind.ACHIEVEMENT).order_by("-pk")
    feats = honours.feats()
    found = {
        each.key: Achievement(
            feat.id, _(feat.name), _(feat.description), each.beans, each.earned_on, each.hand_id
        )
        for each in own
        if (feat := feats.get(each.key))
    }
    if offers:
        for feat in honours.feats(offers.games).values():
            if feat.id not in found and (offer := offers.of(Reward.Kind.ACHIEVEMENT, feat.id)).is_on:
                beans = min(offer.beans, offers.policy.daily_reward_cap)
                found[feat.id] = Achievement(feat.id, _(feat.name), _(feat.description), beans, None, None)
    return list(found.values())


def _check_in(user_id: int, policy: Policy, day: date) -> CheckIn | None:
    if not policy.check_in_beans:
        return None
    done = grants.check_ins(user_id) % grants.CHECK_INS
    is_due = not sql.exists(Grant, user=user_id, cause=Cause.CHECK_IN, day=day)
    beans = [grants.check_in_beans(policy, had) for had in range(grants.CHECK_INS)]
    # A finished round stays in sight for the rest of its day.
    return CheckIn(beans, done if is_due or done else grants.CHECK_INS, is_due)
