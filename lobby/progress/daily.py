"""Choose each day's three tasks, and reward those that are done. One player alone can do them all."""

from datetime import date
from typing import NamedTuple
from uuid import UUID

from django.db import transaction
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from bowang.core import clock
from games.registry import GAMES
from lobby.progress import earners, honours
from lobby.progress.models import PlayDay, Reward
from lobby.progress.offers import Offers

A_DAY = 3
HANDS, WIN, FAMILY, PUZZLE = "hands", "win", "family", "puzzle"
NAMES = {
    HANDS: gettext_noop("Finish three hands"),
    WIN: gettext_noop("Win a hand"),
    FAMILY: gettext_noop("Play the day's family of games"),
    PUZZLE: gettext_noop("Solve a puzzle"),
}
PUZZLE_GAMES: set[str] = set()
"""The puzzles' feature adds the games that it has puzzles for. While all are off, so is that task."""


class Task(NamedTuple):
    id: str
    goal: int
    beans: int
    family: str = ""
    game: str = ""
    """One that would do, if not any."""

    @property
    def name(self) -> str:
        if self.family and (family := honours.of(self.family)):
            return _("Finish a hand: %(family)s") % {"family": _(family.name)}
        return _(NAMES[self.id])

    def count(self, day: PlayDay) -> int:
        return min(int(day.counts.get(self.family or self.id, 0)), self.goal)

    def key(self, day: date) -> str:
        return f"{day}:{self.id}"


def tasks(day: date, offers: Offers) -> list[Task]:
    """The same for everybody. A win and a family take turns, and each fills in for a task that is off."""

    def task(name: str, goal: int = 1, family: str = "", game: str = "") -> list[Task]:
        offer = offers.of(Reward.Kind.TASK, name)
        return [Task(name, goal, offer.beans, family, game)] if offer.is_on and offers.games else []

    turn, is_odd = divmod(day.toordinal(), 2)
    in_family = []
    if families := list(honours.families(offers.games)):
        family = families[turn % len(families)]
        game = next(game for game in offers.games if GAMES[game].listing.family == family)
        in_family = task(FAMILY, family=family, game=game)
    chosen, spare = (in_family, task(WIN)) if is_odd else (task(WIN), in_family)
    puzzle = task(PUZZLE) if has_puzzles(offers) else []
    return [*task(HANDS, goal=3), *chosen, *puzzle, *spare][:A_DAY]


def has_puzzles(offers: Offers) -> bool:
    return not PUZZLE_GAMES.isdisjoint(offers.games)


def day_of(user_id: int) -> PlayDay:
    """Today's, which may not be saved yet."""
    today = clock.today()
    return PlayDay.objects.filter(user=user_id, day=today).first() or PlayDay(user_id=user_id, day=today)


def add(day: PlayDay, *counted: str) -> None:
    day.counts = day.counts | {name: day.counts.get(name, 0) + 1 for name in counted}


def rewards(day: PlayDay, offered: list[Task], hand_id: UUID | None = None) -> list[Reward]:
    """Unsaved, for each task that is done. Some may have been given before."""
    earned = {"user_id": day.user_id, "kind": Reward.Kind.TASK, "earned_on": day.day, "hand_id": hand_id}
    done = [task for task in offered if task.count(day) == task.goal]
    return [Reward(key=task.key(day.day), beans=task.beans, **earned) for task in done]


@transaction.atomic
def puzzle_solved(user_id: int) -> None:
    """Call it before locking anything that deleting an account erases."""
    if earners.lock([user_id]):
        day = day_of(user_id)
        add(day, PUZZLE)
        day.save()
        Reward.objects.bulk_create(rewards(day, tasks(day.day, Offers())), ignore_conflicts=True)
